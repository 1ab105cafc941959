<script lang="ts">
  import { onwardOf } from '../../../../core/game/modes'
  import type { PlayIn } from '../../../../core/game/play'
  import { gradeOf } from '../../../../core/game/practice'
  import { headlineOf } from '../../../../core/wording/figures'
  import { useApp } from '../../feature'

  const { play }: { play: PlayIn<'practice'> } = $props()
  const { game, t } = useApp()
  const { task, reversed, answerLanguage } = $derived(play.mode)
</script>

<section
  class={['card', { right: gradeOf(play.round) === 'right' }]}
  aria-labelledby="result-title"
>
  <span id="result-title" hidden>{t('result.title')}</span>
  <div>
    <h2>{headlineOf(t, play)}</h2>
    <p><bdi lang={answerLanguage}>{reversed ? task.meaning : task.written}</bdi></p>
  </div>
  <!-- In a toolbar a screen reader leaves Up to the game, which walks the rows with it. -->
  <div role="toolbar" aria-label={t('result.next')}>
    <button class="button primary" data-home onclick={game.goOn}>
      {t(`result.${onwardOf(play)}`)}
    </button>
  </div>
</section>

<style>
  section {
    --focus: var(--focus-on-paper);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    border-radius: 1.1rem;
    background: var(--surface);
  }

  .right {
    box-shadow: 0 0 0 0.18rem var(--gold);
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    font-size: 1.6rem;
    font-weight: 750;
    line-height: 1.2;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
