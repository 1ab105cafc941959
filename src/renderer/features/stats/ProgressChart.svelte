<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import type { Progress } from '../../../core/stats/charts'
  import { dayOf } from '../../../core/stats/days'
  import { averageText, numberText, periodText, rateText } from '../../../core/stats/wording'
  import { useApp } from '../feature'
  import ChartCard from './ChartCard.svelte'

  const { progress }: { progress: Progress } = $props()
  const { t } = useApp()
  const { period, points } = $derived(progress)
  /** Guesses can be compared only within one game; across games, the chart shows the win rate. */
  const measure = $derived(points.some(({ average }) => average !== null) ? 'average' : 'rate')

  const plotted = $derived(
    points.flatMap(({ date, games, wins, average }) => {
      const value = measure === 'rate' ? wins / games : average
      return value === null ? [] : { date, day: dayOf(date), value }
    }),
  )
  const x = $derived(scaleLinear([plotted[0]?.day ?? 0, plotted.at(-1)?.day ?? 0], [2, 98]))
  const y = $derived(
    scaleLinear([0, Math.max(1, ...plotted.map(({ value }) => value))], [100, 0]).nice(4),
  )
  const line = $derived(plotted.map(({ day, value }) => `${x(day)},${y(value)}`).join(' '))
  const ends = $derived(new Set([plotted[0], plotted.at(-1)].map((point) => point?.date ?? '')))

  const columns = $derived([
    t('stats.column.period', { period }),
    t('stats.games'),
    t('stats.rate'),
    ...(measure === 'average' ? [t('stats.column.average')] : []),
  ])
  const rows = $derived(
    points.map((point) => ({
      key: periodText(t, period, point.date),
      cells: [
        numberText(t, point.games),
        rateText(t, point),
        ...(measure === 'average' ? [averageText(t, point.average)] : []),
      ],
    })),
  )

  function valueText(value: number): string {
    return measure === 'rate' ? t('stats.percent', { share: value }) : numberText(t, value)
  }
</script>

<ChartCard
  title={t('stats.chart.progress')}
  note={t(`stats.chart.progress.${measure}`, { period })}
  {columns}
  {rows}
>
  <div class="chart">
    <div class="plot">
      {#each y.ticks(4) as tick (tick)}
        <div class="tick" style:top="{y(tick)}%"><span>{valueText(tick)}</span></div>
      {/each}
      {#if plotted.length > 1}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points="2,100 {line} 98,100" />
          <polyline points={line} />
        </svg>
      {/if}
      {#each plotted as { date, day, value } (date)}
        <i
          style:left="{x(day)}%"
          style:top="{y(value)}%"
          title="{periodText(t, period, date)}: {valueText(value)}"
        ></i>
      {/each}
    </div>
    <div class={['dates', { single: ends.size === 1 }]}>
      {#each ends as date (date)}<span>{periodText(t, period, date)}</span>{/each}
    </div>
  </div>
</ChartCard>

<style>
  .chart {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    height: 100%;
    padding: 0.6rem 0 0 2.5rem;
  }

  .plot {
    position: relative;
    flex: 1;
    border-bottom: 1px solid var(--line-strong);
  }

  .plot > * {
    position: absolute;
  }

  .tick {
    width: 100%;
    border-top: 1px dashed var(--line);
  }

  .tick span {
    position: absolute;
    right: calc(100% + 0.35rem);
    translate: 0 -50%;
    white-space: nowrap;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  polygon {
    fill: var(--accent);
    opacity: 0.13;
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.15rem;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  i {
    width: 0.55rem;
    aspect-ratio: 1;
    border: 0.13rem solid var(--accent);
    border-radius: 50%;
    background: var(--raised);
    translate: -50% -50%;
  }

  i:last-child {
    width: 0.8rem;
    background: var(--gold);
  }

  .dates {
    display: flex;
    justify-content: space-between;
  }

  .single {
    justify-content: center;
  }
</style>
