<script lang="ts" module>
  export interface DataRow {
    key: string
    cells: string[]
  }
</script>

<script lang="ts" generics="Row extends DataRow">
  import type { Snippet } from 'svelte'

  interface Props {
    /** The id of its heading. */
    labelledBy: string
    columns: string[]
    rows: Row[]
    /** Draws the cell that names a row. Without it, the row's key does. */
    name?: Snippet<[Row]>
  }

  const { labelledBy, columns, rows, name }: Props = $props()
</script>

<table class="table" aria-labelledby={labelledBy}>
  <thead>
    <tr>
      {#each columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.key)}
      <tr>
        <th scope="row">
          {#if name}{@render name(row)}{:else}{row.key}{/if}
        </th>
        {#each row.cells as cell, index (index)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    font-size: 0.9rem;
    font-variant-numeric: tabular-nums;
  }

  thead th {
    color: var(--text-soft);
    font-size: 0.82rem;
    font-weight: 500;
    line-height: 1.15;
    vertical-align: bottom;
    hyphens: auto;
  }

  .table tr > * {
    padding-inline: 0.5rem 0;
    text-align: end;
  }

  .table tr > :first-child {
    padding-inline-start: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }

  .table tbody tr:last-child > * {
    border-bottom: none;
  }
</style>
