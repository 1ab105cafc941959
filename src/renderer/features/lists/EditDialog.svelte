<script lang="ts">
  import Download from 'lucide-static/icons/download.svg'
  import Trash from 'lucide-static/icons/trash-2.svg'
  import { tick } from 'svelte'
  import type { OwnList } from '../../../core/api/lists'
  import { headword, splitEntries } from '../../../core/words/headword'
  import { splitPair } from '../../../core/words/pair'
  import { findingText, sift } from '../../../core/words/sift'
  import { spell } from '../../../core/words/spelling'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import News from './News.svelte'
  import WordTiles from './WordTiles.svelte'

  type Changes = { add: string[]; remove: string[] } & Pick<OwnList, 'details'>

  /** Closes with true once the list is removed. */
  const { initial, close }: { initial: OwnList } & DialogProps<boolean> = $props()
  const { api, dialogs, t, tell } = useApp()
  const id = $props.id()

  let list = $derived(initial)
  let typed = $state('')
  let news = $state('')
  let fault = $state<string | null>(null)
  let input: HTMLInputElement

  const { name, language } = $derived(initial)
  const matching = $derived.by(() => {
    const start = spell(typed.trim(), language)
    const found = list.words.filter((word) => word.startsWith(start))
    return found.length > 0 ? found : list.words
  })

  /** So that the same sentence is said again. */
  async function clearMessages(): Promise<void> {
    ;[news, fault] = ['', null]
    await tick()
  }

  async function change(changes: Changes, done: string): Promise<boolean> {
    const changed = await api.changeOwnWords({ name, ...changes })
    if (changed.ok) [list, news] = [changed.value, done]
    else fault = tell(changed.error)
    return changed.ok
  }

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    await clearMessages()
    const [words = '', meaning] = splitPair(typed)
    const entries = splitEntries(words, language).map((text) => ({ text, meaning }))
    // With a meaning, a word that is there already is meant to get it.
    const found = sift({ entries }, language, meaning === undefined ? list.words : [])
    const [word = ''] = found.words
    const done = list.words.includes(word)
      ? t('lists.meaningChanged', { word })
      : t('lists.added', { count: found.words.length, word })
    const details = { ...found.details }
    for (const one of found.words) {
      // Typing a word plainly to give it a meaning does not take its article away.
      const { written } = list.details?.[one] ?? {}
      const plainly = headword(entries[0]?.text ?? '', language) === entries[0]?.text
      details[one] = { ...details[one], ...(written && plainly && { written }) }
    }
    if (word && !(await change({ add: found.words, remove: [], details }, done))) return
    const { skipped } = found
    // What could not be added stays, to be mended.
    if (word) typed = skipped.map(({ text }) => text).join(', ')
    fault = skipped
      .slice(0, 3)
      .map((finding) => findingText(finding, t))
      .join(' ')
    input.focus()
  }

  async function removeWord(word: string): Promise<void> {
    await clearMessages()
    await change({ add: [], remove: [word] }, t('lists.wordRemoved', { word }))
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
      text: t('lists.removeText', { count: list.words.length }),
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
  <WordTiles words={matching} details={list.details} onremove={removeWord} />
  {#snippet footer()}
    <div class="messages"><News text={news} /><Fault text={fault} /></div>
    <button class="button" onclick={removeList}><Trash />{t('lists.removeList')}</button>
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
