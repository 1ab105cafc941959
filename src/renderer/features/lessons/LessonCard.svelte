<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import X from 'lucide-static/icons/x.svg'
  import { untrack } from 'svelte'
  import { scoreGuess } from '../../../core/game/clue'
  import { statusOf } from '../../../core/game/round'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import Pins from '../../shared/board/Pins.svelte'
  import { keepFocus } from '../../shared/focus'
  import { useApp } from '../feature'
  import type { Lesson } from './lesson.svelte'

  const { lesson }: { lesson: Lesson } = $props()
  const { commands, t, table } = useApp()
  const { beat, rules } = $derived(lesson)
  const hinted = $derived(!!beat.waits && !!table.round && statusOf(table.round).hinted)
  const onward = $derived.by(() => {
    if (beat.ends) return t(lesson.following ? 'lesson.nextLesson' : 'family.puzzle')
    return t(beat.waits ? 'lesson.check' : 'lesson.next')
  })

  $effect(() => {
    void table.notes
    untrack(() => lesson.watchMarks())
  })
</script>

<section class="card" aria-label={t(`lesson.name.${lesson.id}`)}>
  <p class={{ hinted }} data-beat={beat.waits ?? (beat.ends ? 'end' : 'tells')}>{beat.text}</p>
  {#if beat.secrets}
    <ul>
      {#each beat.secrets as code, index (code)}
        <li>
          <CodeTiles {rules} {code} />
          {#if beat.tried}<Pins holes={rules.length} pins={scoreGuess(code, beat.tried)} />{/if}
          <span class="unseen">{beat.spoken?.[index]}</span>
        </li>
      {/each}
    </ul>
  {/if}
  <!-- In a toolbar a screen reader leaves the arrows to the game, which walks the rows with them. -->
  <div
    class="line"
    role="toolbar"
    tabindex="-1"
    aria-label={t('lesson.buttons')}
    onmousedown={keepFocus}
  >
    <button
      class="icon-button"
      aria-label={t('lesson.leave')}
      title={t('lesson.leave')}
      onclick={() => lesson.leave()}
    >
      <X />
    </button>
    <span class="note">
      <b>{t(`lesson.name.${lesson.id}`)}</b>
      {t('hint.part', { number: lesson.task + 1, count: lesson.tasks })}
    </span>
    {#if beat.waits}
      <button class="button" title={commands.tooltip('hint')} onclick={() => commands.run('hint')}>
        <Lightbulb />{t('lesson.help')}
      </button>
    {/if}
    {#if beat.waits !== 'row'}
      <button class="button primary" data-home onclick={() => lesson.proceed()}>
        {onward}
      </button>
    {/if}
  </div>
</section>

<style>
  section {
    --focus: var(--focus-on-paper);
    display: grid;
    gap: 0.35rem;
    padding: 0.5rem 0.6rem 0.4rem;
    background: var(--surface);
    font-size: 0.92rem;
    line-height: 1.2;
  }

  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
  }

  li {
    --size: 1.7rem;
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.15rem;
    border-radius: 0.5rem;
    background: var(--wood);
  }

  .line {
    flex-wrap: nowrap;
    gap: 0.3rem;
  }

  .note {
    flex: 1;
    font-size: 0.8rem;
    line-height: 1.1;
  }

  b {
    display: block;
  }

  .icon-button {
    width: 1.8rem;
  }

  .button {
    min-height: 2.1rem;
    padding-inline: 0.7rem;
    white-space: nowrap;
  }

  /* Under the board, a hint needs the room. */
  @container not style(--layout: wide) {
    .hinted {
      display: none;
    }
  }

  @container style(--layout: wide) {
    section {
      padding: 0.7rem 0.9rem 0.6rem;
      font-size: 1.02rem;
      line-height: 1.3;
    }

    /* So that the board above keeps still from one sentence to the next. */
    p:has(+ .line) {
      min-height: 4lh;
    }
  }
</style>
