<script lang="ts">
  import Volume from 'lucide-static/icons/volume-2.svg'
  import type { PlayIn } from '../../../../core/game/play'
  import { placeText } from '../../../../core/wording/figures'
  import { keepFocus } from '../../../shared/focus'
  import { useApp } from '../../feature'
  import { beginRound } from './answering'
  import { isAudible, isLookedAt, voiceFault } from './saying'

  const { play }: { play: PlayIn<'practice'> } = $props()
  const app = useApp()
  const { commands, t, table } = app
  const { mode } = $derived(play)
  const { task } = $derived(mode)
  const lookedAt = $derived(isLookedAt(app, play))
  const clue = $derived(
    table.playing ? task.clue : mode.reversed ? task.written : (task.meaning ?? task.clue),
  )
</script>

<!-- What the player has to go on. -->
<section class="card" aria-label={t('practice.prompt')}>
  <div class="top">
    <button
      class="button"
      title={t('result.backToList')}
      onmousedown={keepFocus}
      onclick={() => commands.run('practise', mode.name)}
    >
      {placeText(t, mode)}
    </button>
    {#if isAudible(play) && !voiceFault(app, mode.language)}
      <button
        class="button"
        {...commands.tooltip('repeatMeaning')}
        onmousedown={keepFocus}
        onclick={() => commands.run('repeatMeaning')}
      >
        <Volume />{t('class.listen')}
      </button>
    {/if}
  </div>
  {#if clue}
    <p class={['clue', { long: clue.length > 40 }]}>
      <span class="label">
        {t(mode.reversed ? 'practice.word' : 'lists.meaning', { meaning: '' })}
      </span><bdi lang={mode.reversed ? mode.language : undefined}>{clue}</bdi>
    </p>
  {:else if table.playing && lookedAt && !play.began}
    <p class="clue"><bdi lang={mode.answerLanguage}>{task.answer}</bdi></p>
    <p class="line">
      <span class="note">{t('practice.look')}</span>
      <button class="button" onmousedown={keepFocus} onclick={() => beginRound(app)}>
        {t('practice.cover')}
      </button>
    </p>
  {:else if table.playing}
    <p class="clue long">{t(lookedAt ? 'practice.fromMemory' : 'practice.dictation')}</p>
  {/if}
</section>

<style>
  section {
    --focus: var(--focus-on-paper);
    display: grid;
    gap: 0.1rem;
    padding: 0.45rem 0.55rem clamp(0.5rem, 3vh, 1.6rem);
    border-radius: 1.1rem;
    background: var(--surface);
    text-align: center;
  }

  .top {
    display: flex;
    justify-content: space-between;
    font-size: 0.9rem;
  }

  .top .button {
    min-height: 1.9rem;
    padding: 0.1rem 0.7rem;
  }

  .clue {
    font-size: clamp(1.4rem, 5.5vh, 2.3rem);
    font-weight: 750;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }

  .long {
    font-size: 1.1rem;
    font-weight: 650;
  }

  .label {
    color: var(--text-soft);
    font-size: 1rem;
    font-weight: 400;
  }

  .line {
    justify-content: center;
  }
</style>
