<script lang="ts">
  import type { ListChoice, Preview } from '../../../core/api/lists'
  import type { TableChoice } from '../../../core/words/source'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import { useApp } from '../feature'

  const { preview, onchange }: { preview: Preview; onchange: (choice: ListChoice) => void } =
    $props()
  const { t } = useApp()
  const { sheets, sheet, table } = $derived(preview)

  const columns = $derived(
    (table?.columns ?? []).map(({ index, heading, sample }) => {
      const values = { column: index + 1, heading, sample: sample.join(', ') }
      return { value: index, label: t(heading ? 'lists.namedColumn' : 'lists.column', values) }
    }),
  )
  const wordOptions: { value: TableChoice['column']; label: string }[] = $derived([
    ...columns,
    { value: 'all', label: t(table?.alternating ? 'lists.allLines' : 'lists.allColumns') },
  ])
  const meaningOptions: { value: TableChoice['meanings']; label: string }[] = $derived([
    ...columns.filter(({ value }) => value !== table?.column),
    { value: 'none', label: t('lists.noMeanings') },
  ])
</script>

{#if sheets.length > 1}
  <Select
    label={t('lists.sheet')}
    options={sheets.map((label, value) => ({ value, label }))}
    value={sheet}
    onchange={(sheet) => onchange({ sheet })}
  />
{/if}
{#if table}
  <div class="columns">
    <Select
      label={t('lists.whichColumn')}
      options={wordOptions}
      value={table.column}
      onchange={(column) => onchange({ column })}
    />
    {#if table.column !== 'all' && columns.length > 1}
      <Select
        label={t('lists.whichMeanings')}
        options={meaningOptions}
        value={table.meanings}
        onchange={(meanings) => onchange({ meanings })}
      />
    {/if}
  </div>
  {#if !table.fixedHeader}
    <Switch
      label={t('lists.header')}
      checked={table.header}
      onchange={(header) => onchange({ header })}
    />
  {/if}
{/if}

<style>
  .columns {
    align-items: end;
  }
</style>
