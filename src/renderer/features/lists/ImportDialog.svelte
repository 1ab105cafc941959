<script lang="ts">
  import { tick, untrack } from 'svelte'
  import type { ListChoice, ListFile, OwnList, Preview } from '../../../core/api/lists'
  import { ENTRY_LETTERS } from '../../../core/words/entry'
  import { nameKey } from '../../../core/basics/players'
  import { languageLabel, LANGUAGES } from '../../../core/text/languages'
  import { listNameOf } from '../../../core/words/own-list'
  import { LIST_LANGUAGES } from '../../../core/words/source'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import { languageOption } from '../../shared/controls/choice'
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import type { OwnLists } from './own-lists.svelte'
  import PreviewReport from './PreviewReport.svelte'
  import TableChoices from './TableChoices.svelte'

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
  let rereading = $state(false)
  let importButton: HTMLButtonElement

  /** Runs ahead of the preview while a long list is read again. */
  let asked: { language?: string } & ListChoice = {}

  const { language, entries: words } = $derived(preview)
  const taken = $derived(
    ownLists.content?.lists.find((list) => nameKey(list.name) === nameKey(name)),
  )
  const clash = $derived(taken !== undefined && !replace && taken.language !== language)
  /** Those that the games by length have come first. */
  const languages = $derived.by(() => {
    if (preview.namesLanguage) return [languageOption(language)]
    const others = LIST_LANGUAGES.filter((tag) => !LANGUAGES.includes(tag))
      .map((value) => ({ value, label: languageLabel(value, t.language) }))
      .sort((a, b) => a.label.localeCompare(b.label, t.language))
    return [...LANGUAGES.map(languageOption), ...others]
  })
  const doubt = $derived(preview.table?.doubt)
  const question = $derived(doubt ? t(`import.doubt.${doubt}`) : '')

  function outcomeOf({ entries: words, skippedCount }: Preview): string {
    return t('lists.outcome', { kept: words.length, skipped: skippedCount })
  }

  async function agree(): Promise<void> {
    if (doubt) await reread({ [doubt]: preview.table?.[doubt] })
    await tick()
    importButton.focus()
  }

  async function reread(changes: typeof asked): Promise<void> {
    // Another sheet or separator gives other columns.
    const anew = 'sheet' in changes || 'separator' in changes
    asked = { ...(anew ? { language: asked.language } : asked), ...changes }
    const mine = asked
    const { language: chosen = language, ...choice } = asked
    rereading = true
    const read = await api.previewList({
      file,
      language: chosen,
      languageChosen: asked.language !== undefined,
      choice: { sheet: preview.sheet, ...choice },
    })
    if (mine !== asked) return
    rereading = false
    fault = read.ok ? null : tell(read.error)
    if (!read.ok) return
    preview = read.value
    speech.say(`${outcomeOf(preview)} ${question}`.trim())
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const existing = taken && replace ? 'replace' : 'merge'
    const saved = await api.saveOwnList({ list: { name, language, entries: words }, existing })
    if (saved.ok) close(saved.value)
    else fault = tell(saved.error)
  }
</script>

<Dialog
  title={t('lists.import')}
  description={doubt ? undefined : outcomeOf(preview)}
  summary={question}
  size="broad"
  {close}
>
  <form {id} onsubmit={save}>
    <label class="field">{t('lists.name')}<input class="input" bind:value={name} /></label>
    <Select
      label={t('share.language')}
      options={languages}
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
  {#if doubt}
    <div class="question card">
      <p id="{id}-question">{question}</p>
      <button class="button" aria-describedby="{id}-question" onclick={agree}>
        {t('import.agree')}
      </button>
    </div>
  {/if}
  <TableChoices {preview} onchange={reread} />
  {#each preview.warnings as warning (warning.key)}<Fault text={tell(warning)} />{/each}
  <Fault
    text={words.length === 0 ? t('lists.noWords', { file: file.fileName, ...ENTRY_LETTERS }) : null}
  />
  <PreviewReport {preview} />
  {#snippet footer()}
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    <button
      bind:this={importButton}
      class="button primary"
      form={id}
      disabled={words.length === 0 || clash || rereading || doubt !== undefined}
    >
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

  .question {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 0.8rem;
    padding: 0.6rem 0.8rem;
    border: 2px solid var(--accent);
    font-weight: 650;
  }

  .question p {
    flex: 1 1 14rem;
  }
</style>
