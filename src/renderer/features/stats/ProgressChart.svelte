<script lang="ts">
  import type { Progress } from '../../../core/stats/charts'
  import { dayOf } from '../../../core/basics/days'
  import { averageText, numberText, periodText, rateText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import ChartCard from './ChartCard.svelte'
  import Coming from './Coming.svelte'
  import LinePlot from '../../shared/controls/LinePlot.svelte'

  const { progress }: { progress: Progress } = $props()
  const { t } = useApp()
  const { period, points } = $derived(progress)

  const plotted = $derived(
    points.flatMap(({ date, average }) =>
      average === null
        ? []
        : { at: dayOf(date), name: periodText(t, period, date), value: average },
    ),
  )

  const columns = $derived([
    t('stats.column.period', { period }),
    t('stats.games'),
    t('stats.rate'),
    t('stats.column.average'),
  ])
  const rows = $derived(
    points.map((point) => ({
      key: periodText(t, period, point.date),
      cells: [numberText(t, point.games), rateText(t, point), averageText(t, point.average)],
    })),
  )
</script>

{#if plotted.length > 1}
  <ChartCard
    title={t('stats.chart.progress')}
    note={t('stats.chart.progress.average', { period })}
    {columns}
    {rows}
  >
    <LinePlot
      points={plotted}
      range={[0, Math.max(...plotted.map(({ value }) => value))]}
      valueText={(value) => numberText(t, value)}
    />
  </ChartCard>
{:else}
  <Coming title={t('stats.chart.progress')} text={t('stats.chart.progress.coming')} />
{/if}
