<script lang="ts">
  import type { ListChoice, Preview } from '../../../core/api/lists'
  import Chips from '../../shared/controls/Chips.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import { useApp } from '../feature'

  const { preview, onchange }: { preview: Preview; onchange: (choice: ListChoice) => void } =
    $props()
  const { t } = useApp()
  const { sheets, sheet, table, separator, language } = $derived(preview)
  const columns = $derived(table?.columns ?? [])

  const NAMED = { '': 'none', '\t': 'tab', ',': 'comma', ';': 'semicolon' } as const
  const KINDS = ['pair', 'loose', 'gaps', 'counts'] as const

  function separatorName(mark: string): string {
    const name = NAMED[mark as keyof typeof NAMED] ?? KINDS.find((kind) => kind === mark)
    return name ? t(`import.separator.${name}`) : mark
  }

  function roleOf(index: number): 'word' | 'meaning' | undefined {
    if (table?.column === index || table?.column === 'all') return 'word'
    return table?.meanings === index ? 'meaning' : undefined
  }

  /** The column that had the role gets this one's, so that one click turns a list round. */
  function give(role: 'word' | 'meaning', index: number): void {
    const { column = 'all', meanings = 'none' } = table ?? {}
    const swaps = column !== 'all' && index === (role === 'word' ? meanings : column)
    if (swaps && meanings !== 'none') onchange({ column: meanings, meanings: column })
    else if (role === 'word') onchange({ column: index })
    else if (swaps || column === 'all') {
      onchange({ column: columns.find((other) => other.index !== index)?.index, meanings: index })
    } else onchange({ column, meanings: index === meanings ? 'none' : index })
  }
</script>

{#if sheets.length > 1}
  <Chips
    label={t('lists.sheet')}
    options={sheets.map((label, value) => ({ value, label }))}
    value={sheet}
    onchange={(sheet) => onchange({ sheet })}
  />
{/if}
{#if table && columns.length > 0}
  <!-- In the dialog's grid, a child that scrolls would be squeezed. -->
  <div>
    <div class="frame">
      <table aria-label={t('import.firstRows')}>
        <thead>
          <tr>
            {#each columns as { index, heading, sample } (index)}
              {const values = $derived({
                column: index + 1,
                sample: heading || (sample.find(Boolean) ?? ''),
              })}
              <th scope="col" class={roleOf(index)}>
                <div class="roles">
                  {#each ['word', 'meaning'] as const as role (role)}
                    {#if role === 'word' || columns.length > 1}
                      <button
                        aria-label={t(`import.${role}In`, values)}
                        aria-pressed={roleOf(index) === role}
                        onclick={() => give(role, index)}
                      >
                        {t(`import.${role}`)}
                      </button>
                    {/if}
                  {/each}
                </div>
                {#if table.header}<bdi>{heading}</bdi>{/if}
              </th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each columns[0]?.sample ?? [] as _, row (row)}
            <tr>
              {#each columns as { index, sample } (index)}
                <td class={roleOf(index)} lang={roleOf(index) === 'word' ? language : undefined}>
                  <bdi>{sample[row]}</bdi>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </div>
  </div>
  <div class="switches">
    {#if !table.fixedHeader}
      <Switch
        label={t('lists.header')}
        checked={table.header}
        onchange={(header) => onchange({ header })}
      />
    {/if}
    {#if columns.length > 1}
      <Switch
        label={t(table.alternating ? 'lists.allLines' : 'import.allCells')}
        checked={table.column === 'all'}
        onchange={(all) => onchange({ column: all ? 'all' : columns[0]?.index })}
      />
    {/if}
  </div>
{/if}
{#if separator && separator.offered.length > 1}
  <Chips
    label={t('import.separator')}
    options={separator.offered.map((value) => ({ value, label: separatorName(value) }))}
    value={separator.chosen}
    onchange={(separator) => onchange({ separator })}
  />
{/if}

<style>
  .frame {
    contain: inline-size;
    overflow-x: auto;
    border: 1px solid var(--line);
    border-radius: 0.6rem;
  }

  .switches {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 2.5rem;
  }

  table {
    width: 100%;
    border-collapse: collapse;
  }

  th,
  td {
    max-width: 14rem;
    padding: 0.15rem 0.6rem;
    overflow: hidden;
    color: var(--text-soft);
    text-align: start;
    text-overflow: ellipsis;
    vertical-align: top;
    white-space: nowrap;
  }

  th {
    padding-block: 0.4rem;
    border-bottom: 1px solid var(--line-strong);
  }

  .word,
  .meaning {
    background: var(--raised);
    color: var(--text);
  }

  td.word {
    font-weight: 700;
  }

  .roles {
    display: flex;
    gap: 0.25rem;
  }

  button {
    padding: 0.2rem 0.55rem;
    border: 1px solid var(--line-strong);
    border-radius: 1rem;
    background: var(--raised);
    color: var(--text);
    font-size: 0.85rem;
    font-weight: 600;
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (forced-colors: active) {
    button[aria-pressed='true'] {
      background: SelectedItem;
      color: SelectedItemText;
      forced-color-adjust: none;
    }
  }
</style>
