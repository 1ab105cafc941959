<script lang="ts" generics="Row extends DataRow">
  import type { Snippet } from 'svelte'
  import DataTable, { type DataRow } from './DataTable.svelte'

  interface Props {
    title: string
    columns: string[]
    rows: Row[]
    /** Draws the cell that names a row. */
    name: Snippet<[Row]>
  }

  const { title, columns, rows, name }: Props = $props()
  const id = $props.id()
</script>

<section class="card">
  <h3 {id}>{title}</h3>
  <DataTable labelledBy={id} {columns} {rows} {name} />
</section>

<style>
  section {
    padding-block: 0.6rem 0.3rem;
  }

  h3 {
    font-size: 1rem;
  }
</style>
