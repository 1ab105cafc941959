<script lang="ts">
  import {
    struggles,
    type ClassTable,
    type PupilTotals,
    type Tally,
  } from '../../../core/class/class-table'
  import { outOf } from '../../../core/class/table-text'
  import { useApp } from '../feature'
  import LongTable from './LongTable.svelte'

  interface Props {
    tables: ClassTable[]
    totals: PupilTotals[]
    describedBy: string
  }

  const { tables, totals, describedBy }: Props = $props()
  const { t } = useApp()
  const percent = new Intl.NumberFormat(t.language, { style: 'percent' })
  const LEADING = ['pupil', 'rightFirst', 'known', 'done'] as const
  const headings = $derived([
    ...LEADING.map((key) => t(`class.${key}`)),
    ...(tables.length > 1 ? tables.map(({ name }) => name) : []),
  ])

  /** For the columns that say how many words were right first time. */
  function tallyAt(row: number, column: number): Tally | undefined {
    return column === 1 ? totals[row - 1] : totals[row - 1]?.lists[column - LEADING.length]
  }

  function textAt(row: number, column: number): string {
    const [pupil, tally] = [totals[row - 1], tallyAt(row, column)]
    if (!pupil) return headings[column] ?? ''
    if (column === 0) return pupil.name + (pupil.older ? '*' : '')
    if (column === 2) return outOf(pupil.known, pupil.done, t)
    if (column === 3) return outOf(pupil.done, pupil.total, t)
    if (!tally) return t('class.noFile')
    const share = tally.done > 0 ? ` · ${percent.format(tally.right / tally.done)}` : ''
    return outOf(tally.right, tally.done, t) + share
  }

  function describe(row: number, column: number): string {
    if (row === 0 || column === 0) return textAt(row, column)
    return `${textAt(row, 0)} · ${textAt(0, column)} · ${textAt(row, column)}`
  }
</script>

<LongTable
  label={t('class.byPupil')}
  rows={totals.length}
  widths={headings.map((_, column) => (column === 2 || column === 3 ? 6.5 : column ? 9.5 : 8))}
  headHeight={3}
  {describedBy}
  {describe}
>
  {#snippet cell(row, column)}
    {const tally = $derived(tallyAt(row, column))}
    <bdi class={{ low: tally && struggles(tally) }}>{textAt(row, column)}</bdi>
  {/snippet}
</LongTable>

<style>
  bdi {
    padding-inline: 0.4rem;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }

  .low {
    color: var(--danger);
    font-weight: 800;
  }
</style>
