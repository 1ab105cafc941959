<script lang="ts">
  import type { GradeFigures } from '../../../core/stats/puzzles'
  import { durationText, numberText } from '../../../core/wording/stats'
  import { useApp } from '../feature'
  import FigureTable from './FigureTable.svelte'

  const { grades }: { grades: GradeFigures[] } = $props()
  const { t } = useApp()
  const COLUMNS = ['grade', 'played', 'solved', 'flawless', 'fastest'] as const
  const rows = $derived(
    grades.map(({ grade, played, solved, flawless, fastest }) => ({
      key: String(grade),
      cells: [...[played, solved, flawless].map((n) => numberText(t, n)), durationText(fastest)],
    })),
  )
</script>

<FigureTable
  title={t('stats.puzzles')}
  columns={COLUMNS.map((column) => t(`stats.puzzles.${column}`))}
  {rows}
>
  {#snippet name({ key })}{key}{/snippet}
</FigureTable>
