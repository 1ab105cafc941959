<script lang="ts">
  import Lightbulb from 'lucide-static/icons/lightbulb.svg'
  import { untrack } from 'svelte'
  import { scoreGuess } from '../../../core/game/clue'
  import { statusOf } from '../../../core/game/round'
  import CodeTiles from '../../shared/board/CodeTiles.svelte'
  import PegText from '../../shared/board/PegText.svelte'
  import Pins from '../../shared/board/Pins.svelte'
  import StepCard from '../../shared/board/StepCard.svelte'
  import Celebration from '../../shared/controls/Celebration.svelte'
  import { useApp } from '../feature'
  import type { Lesson } from './lesson.svelte'

  const { lesson }: { lesson: Lesson } = $props()
  const { commands, t, table } = useApp()
  const { beat, rules } = $derived(lesson)
  const hinted = $derived(!!beat.waits && !!table.round && statusOf(table.round).hinted)

  $effect(() => {
    void table.notes
    untrack(() => lesson.watchMarks())
  })
</script>

<div class={{ hinted }}>
  <StepCard
    label={t(`lesson.name.${lesson.id}`)}
    buttonsLabel={t('lesson.buttons')}
    closeLabel={t('lesson.leave')}
    onclose={() => lesson.leave()}
  >
    <p data-beat={beat.waits ?? (beat.ends ? 'end' : 'tells')}>
      <PegText {rules} text={beat.text} />
    </p>
    {#if beat.ends && lesson.endsCourse}<Celebration />{/if}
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
    {#snippet caption()}
      <b>{t(`lesson.name.${lesson.id}`)}</b>
      {t('hint.part', { number: lesson.task + 1, count: lesson.tasks })}
    {/snippet}
    {#snippet buttons()}
      {#if beat.waits}
        <button class="button" {...commands.tooltip('hint')} onclick={() => commands.run('hint')}>
          <Lightbulb />{t('lesson.help')}
        </button>
      {/if}
      {#if beat.waits !== 'row'}
        <button class="button primary" data-home onclick={() => lesson.proceed()}>
          {t(lesson.onward)}
        </button>
      {/if}
    {/snippet}
  </StepCard>
</div>

<style>
  ul {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.3rem;
    container-type: inline-size;
  }

  li {
    --size: min(1.7rem, 8.6cqi);
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5rem;
    padding: 0.15rem;
    border-radius: 0.5rem;
    background: var(--wood);
  }

  /* Under the board, a hint needs the room. */
  @container not style(--layout: wide) {
    .hinted :global(.said) {
      display: none;
    }
  }
</style>
