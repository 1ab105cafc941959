<script lang="ts">
  import type { Report } from '../../../core/stats/report'
  import { averageText, numberText, rateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'
  import { focusTop } from './focus-top'
  import GameTitle from './GameTitle.svelte'

  interface Props {
    games: Report['games']
    chosen: string | null
    onchoose: (key: string) => void
  }

  const { games, chosen, onchoose }: Props = $props()
  const { t } = useApp()
  const rows = $derived(
    games.map(({ key, setup, figures }) => ({
      key,
      setup,
      cells: [
        numberText(t, figures.games),
        rateText(t, figures),
        averageText(t, figures.average),
        numberText(t, figures.best?.guesses),
      ],
    })),
  )

  function choose(key: string, button: HTMLElement): void {
    onchoose(key)
    focusTop(button)
  }
</script>

<FigureTable
  title={t('stats.byGame')}
  columns={[
    t('stats.filter.game'),
    t('stats.games'),
    t('stats.rate'),
    t('stats.column.average'),
    t('stats.column.best'),
  ]}
  {rows}
>
  {#snippet name({ key, setup })}
    <button
      aria-current={key === chosen}
      onclick={({ currentTarget }) => choose(key, currentTarget)}
    >
      <GameTitle {setup} />
    </button>
  {/snippet}
</FigureTable>

<style>
  button {
    width: 100%;
    min-height: 1.6rem;
    border-radius: 0.3rem;
    color: var(--accent);
    text-align: start;
  }

  button:hover :global(b) {
    text-decoration: underline;
  }

  [aria-current='true'] {
    padding-inline-start: 0.45rem;
    border-inline-start: 0.25rem solid var(--accent);
    border-radius: 0;
    color: var(--text);
  }
</style>
