<script lang="ts" generics="Row extends { key: string; cells: string[] }">
  import type { Snippet } from 'svelte'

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
  <table class="table" aria-labelledby={id}>
    <thead>
      <tr>
        {#each columns as column (column)}<th scope="col">{column}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows as row (row.key)}
        <tr>
          <th scope="row">{@render name(row)}</th>
          {#each row.cells as cell, index (index)}<td>{cell}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    padding-block: 0.6rem 0.3rem;
  }

  h3 {
    font-size: 1rem;
  }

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
