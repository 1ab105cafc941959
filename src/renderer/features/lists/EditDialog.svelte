<script lang="ts">
  import Download from 'lucide-static/icons/download.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import Undo from 'lucide-static/icons/undo-2.svg'
  import { tick } from 'svelte'
  import type { OwnList } from '../../../core/api/lists'
  import type { Reply } from '../../../core/api/verb'
  import { readTyped } from '../../../core/words/editing'
  import type { ListEntry } from '../../../core/words/entry'
  import { findingText } from '../../../core/words/sift'
  import { spell } from '../../../core/words/spelling'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import News from './News.svelte'
  import WordTiles from './WordTiles.svelte'

  /** Closes with true once the list is removed. */
  interface Props extends DialogProps<boolean> {
    initial: OwnList
    /** What the list held before it was replaced can be had back. */
    replaced: boolean
  }

  const { initial, replaced, close }: Props = $props()
  const { api, dialogs, t, tell } = useApp()
  const id = $props.id()

  let list = $derived(initial)
  let typed = $state('')
  let news = $state('')
  let fault = $state<string | null>(null)
  let input: HTMLInputElement

  const { name, language } = $derived(list)
  const searchable = $derived(list.entries.map(({ written }) => spell(written, language)))
  const matching = $derived.by(() => {
    const sought = spell(typed.trim(), language)
    const found = list.entries.filter((_, at) => searchable[at]?.includes(sought))
    return found.length > 0 ? found : list.entries
  })

  /** So that the same sentence is said again. */
  async function clearMessages(): Promise<void> {
    ;[news, fault] = ['', null]
    await tick()
  }

  function show(changed: Reply<OwnList>, done: string): boolean {
    if (changed.ok) [list, news] = [changed.value, done]
    else fault = tell(changed.error)
    return changed.ok
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await clearMessages()
    const { entries: add, skipped } = readTyped(list, typed)
    const word = add[0]?.written ?? ''
    const done = list.entries.some(({ written }) => written === word)
      ? t('lists.meaningChanged', { word })
      : t('lists.added', { count: add.length, word })
    if (word && !show(await api.changeOwnWords({ name, add, remove: [] }), done)) return
    // What could not be added stays, to be mended.
    if (word) typed = skipped.map(({ text }) => text).join(', ')
    fault = skipped
      .slice(0, 3)
      .map((finding) => findingText(finding, t))
      .join(' ')
    input.focus()
  }

  async function removeWord({ written: word }: ListEntry): Promise<void> {
    await clearMessages()
    const changed = await api.changeOwnWords({ name, add: [], remove: [word] })
    show(changed, t('lists.wordRemoved', { word }))
  }

  async function restore(): Promise<void> {
    await clearMessages()
    show(await api.restoreOwnList(name), t('lists.restored'))
  }

  async function exportList(): Promise<void> {
    await clearMessages()
    const file = await api.exportOwnList(name)
    if (!file.ok) fault = tell(file.error)
    else if (file.value) news = t('lists.exported', { file: file.value })
  }

  async function removeList(): Promise<void> {
    const sure = await dialogs.confirm({
      title: t('lists.removeTitle', { name }),
      text: t('lists.removeText', { count: list.entries.length }),
      yes: t('lists.removeList'),
      danger: true,
    })
    if (!sure) return
    const removed = await api.removeOwnList(name)
    if (removed.ok) close(true)
    else fault = tell(removed.error)
  }
</script>

<Dialog title={name} {close}>
  <form class="field" onsubmit={add}>
    <label for={id}>{t('lists.addOrFind')}</label>
    <div class="line">
      <input
        bind:this={input}
        {id}
        class="input"
        autocomplete="off"
        aria-describedby="{id}-note"
        bind:value={typed}
      />
      <button class="button primary" disabled={typed.trim() === ''}>{t('lists.add')}</button>
    </div>
    <p class="note" id="{id}-note">{t('lists.addNote')}</p>
  </form>
  <WordTiles entries={matching} {language} onremove={removeWord} />
  {#snippet footer()}
    <div class="messages"><News text={news} /><Fault text={fault} /></div>
    <button class="button" onclick={removeList}><Trash />{t('lists.removeList')}</button>
    {#if replaced}
      <button class="button" onclick={restore}><Undo />{t('lists.restore')}</button>
    {/if}
    <button class="button" onclick={exportList}><Download />{t('lists.export')}</button>
  {/snippet}
</Dialog>

<style>
  input {
    flex: 1;
    font-weight: 400;
  }

  /* Room for one line is kept, so that the words do not move under the mouse. */
  .messages {
    width: 100%;
    min-height: 1.35em;
  }
</style>
