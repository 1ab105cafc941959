<script lang="ts" generics="Row extends DataRow">
  import ChartColumn from 'lucide-static/icons/chart-column.svg'
  import Table from 'lucide-static/icons/table.svg'
  import type { Snippet } from 'svelte'
  import { useApp } from '../feature'
  import DataTable, { type DataRow } from './DataTable.svelte'

  interface Props {
    title: string
    note: string
    columns: string[]
    rows: Row[]
    name?: Snippet<[Row]>
    children: Snippet
  }

  const { title, note, columns, rows, name, children }: Props = $props()
  const { t } = useApp()
  const id = $props.id()
  let asTable = $state(false)
</script>

<!-- A screen reader always gets the table; the button shows it to everyone else. -->
<section class="card">
  <div class="head">
    <div>
      <h3 {id}>{title}</h3>
      <p class="note">{note}</p>
    </div>
    <button
      class="icon-button"
      title={t('stats.chart.asTable', { title })}
      aria-label={t('stats.chart.asTable', { title })}
      aria-pressed={asTable}
      onclick={() => (asTable = !asTable)}
    >
      {#if asTable}<ChartColumn />{:else}<Table />{/if}
    </button>
  </div>
  {#if !asTable}<div class="drawing" aria-hidden="true">{@render children()}</div>{/if}
  <div class={{ unseen: !asTable }}>
    <DataTable labelledBy={id} {columns} {rows} {name} />
  </div>
</section>

<style>
  section {
    position: relative;
    padding-top: 0.6rem;
  }

  .head {
    display: flex;
    justify-content: space-between;
    gap: 0.5rem;
    margin-bottom: 0.5rem;
  }

  h3 {
    font-size: 1rem;
  }

  .note {
    font-size: 0.82rem;
  }

  .drawing {
    height: 10.5rem;
    color: var(--text-soft);
    font-size: 0.76rem;
    user-select: none;
  }

  section :global(tbody th) {
    font-weight: 400;
    white-space: nowrap;
  }
</style>
