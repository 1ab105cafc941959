<script lang="ts">
  import type { Progress } from '../../../core/stats/charts'
  import { dayOf } from '../../../core/basics/days'
  import { averageText, numberText, periodText, rateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import ChartCard from './ChartCard.svelte'
  import LinePlot from './LinePlot.svelte'

  const { progress }: { progress: Progress } = $props()
  const { t } = useApp()
  const { period, points } = $derived(progress)
  /** Guesses can be compared only within one game; across games, the chart shows the win rate. */
  const measure = $derived(points.some(({ average }) => average !== null) ? 'average' : 'rate')

  const plotted = $derived(
    points.flatMap(({ date, games, wins, average }) => {
      const value = measure === 'rate' ? wins / games : average
      return value === null ? [] : { at: dayOf(date), name: periodText(t, period, date), value }
    }),
  )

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
  <LinePlot
    points={plotted}
    range={[0, Math.max(1, ...plotted.map(({ value }) => value))]}
    {valueText}
  />
</ChartCard>
