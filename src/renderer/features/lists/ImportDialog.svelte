<script lang="ts">
  import { untrack } from 'svelte'
  import type { ListFile, OwnList, Preview } from '../../../core/api/lists'
  import { nameKey } from '../../../core/players'
  import { languageName, LANGUAGES } from '../../../core/text/languages'
  import { listNameOf, WORD_LENGTH } from '../../../core/words/own-list'
  import type { Table, TableChoice } from '../../../core/words/source'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import type { OwnLists } from './own-lists.svelte'
  import PreviewReport from './PreviewReport.svelte'

  interface Props extends DialogProps<OwnList> {
    ownLists: OwnLists
    file: ListFile
    first: Preview
  }

  const { ownLists, file, first, close }: Props = $props()
  const { api, speech, t, tell } = useApp()
  const id = $props.id()

  let preview = $derived(first)
  let name = $state(untrack(() => listNameOf(file.fileName)))
  let replace = $state(false)
  let fault = $state<string | null>(null)

  /** Runs ahead of the preview while a long list is read again. */
  let asked: { language?: string } & Partial<TableChoice> = {}

  const { language, table, words } = $derived(preview)
  const taken = $derived(
    ownLists.content?.lists.find((list) => nameKey(list.name) === nameKey(name)),
  )
  const clash = $derived(taken !== undefined && !replace && taken.language !== language)
  const languages = $derived(preview.namesLanguage ? [language] : LANGUAGES)

  function outcomeOf({ words, skippedCount }: Preview): string {
    return t('lists.outcome', { kept: words.length, skipped: skippedCount })
  }

  function columnOptions({ columns }: Table): { value: TableChoice['column']; label: string }[] {
    const each = columns.map(({ index, heading, sample }) => {
      const values = { column: index + 1, heading, sample: sample.join(', ') }
      return { value: index, label: t(heading ? 'lists.namedColumn' : 'lists.column', values) }
    })
    return [...each, { value: 'all', label: t('lists.allColumns') }]
  }

  async function reread(changes: typeof asked): Promise<void> {
    asked = { ...asked, ...changes }
    const choice = table && { column: table.column, header: table.header, ...asked }
    const read = await api.previewList({ file, language: asked.language ?? language, choice })
    fault = read.ok ? null : tell(read.error)
    if (!read.ok) return
    preview = read.value
    speech.say(outcomeOf(preview))
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const existing = taken && replace ? 'replace' : 'merge'
    const saved = await api.saveOwnList({ list: { name, language, words }, existing })
    if (saved.ok) close(saved.value)
    else fault = tell(saved.error)
  }
</script>

<Dialog title={t('lists.import')} description={outcomeOf(preview)} {close}>
  <form {id} onsubmit={save}>
    <label class="field">{t('lists.name')}<input class="input" bind:value={name} /></label>
    <Select
      label={t('share.language')}
      options={languages.map((value) => ({ value, label: languageName(value) }))}
      value={language}
      onchange={(language) => reread({ language })}
    />
  </form>
  {#if taken}
    <Chips
      label={t('lists.exists', { name: taken.name })}
      options={[
        { value: false, label: t('lists.merge') },
        { value: true, label: t('lists.replace') },
      ]}
      value={replace}
      onchange={(value) => (replace = value)}
    />
  {/if}
  <Fault text={clash ? t('lists.otherLanguage') : fault} />
  {#if table}
    <Select
      label={t('lists.whichColumn')}
      options={columnOptions(table)}
      value={table.column}
      onchange={(column) => reread({ column })}
    />
    <Switch
      label={t('lists.header')}
      checked={table.header}
      onchange={(header) => reread({ header })}
    />
  {/if}
  <Fault
    text={words.length === 0 ? t('lists.noWords', { file: file.fileName, ...WORD_LENGTH }) : null}
  />
  <PreviewReport {preview} />
  {#snippet footer()}
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    <button class="button primary" form={id} disabled={words.length === 0 || clash}>
      {t('lists.confirmImport')}
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    grid-template-columns: 3fr 2fr;
    align-items: end;
    gap: 0.6rem;
  }
</style>
