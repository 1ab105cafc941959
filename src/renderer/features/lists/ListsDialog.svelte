<script lang="ts">
  import { ENTRY_LETTERS } from '../../../core/words/entry'
  import FileUp from 'lucide-static/icons/file-up.svg'
  import { onMount, untrack } from 'svelte'
  import type { ListFile, ListSummary } from '../../../core/api/lists'
  import type { Reply } from '../../../core/api/verb'
  import { isClassFile } from '../../../core/class/file-ending'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { followDueWords } from '../../shared/due-words.svelte'
  import { useApp } from '../feature'
  import { importList, pastedFile } from './importing'
  import ListCard from './ListCard.svelte'
  import News from './News.svelte'
  import type { OwnLists } from './own-lists.svelte'

  const { ownLists, close }: { ownLists: OwnLists } & DialogProps = $props()
  const app = useApp()
  const { api, commands, dialogs, t, tell } = app
  const id = $props.id()
  const dueWords = followDueWords(app)
  let fault = $state<string | null>(null)

  const lists = $derived(
    ownLists.content?.lists.toSorted((a, b) =>
      a.name.localeCompare(b.name, t.language, { numeric: true }),
    ),
  )

  // Also after a dialog on top, or another computer, which may have added a list.
  $effect(() => {
    void app.session.arrivals
    if (dialogs.stack.at(-1)?.props.close === close) untrack(() => void ownLists.refresh())
  })

  onMount(() => {
    ownLists.shown = true
    return () => {
      ownLists.shown = false
      ownLists.news = ''
    }
  })

  async function importFile(file: Reply<ListFile | null>): Promise<void> {
    fault = null
    if (file.ok && file.value && 'text' in file.value && isClassFile(file.value.fileName)) {
      const { fileName, text } = file.value
      return commands.run('classFiles', [{ fileName, bytes: new TextEncoder().encode(text) }])
    }
    const imported = file.ok && file.value ? await importList(app, ownLists, file.value) : file
    if (!imported.ok) fault = tell(imported.error)
  }

  /** Ctrl+V, unless another dialog lies on top. */
  function onPaste({ clipboardData }: ClipboardEvent): void {
    if (dialogs.stack.at(-1)?.props.close !== close) return
    void importFile(pastedFile(app, clipboardData?.getData('text') ?? ''))
  }

  async function edit({ name, replaced }: ListSummary): Promise<void> {
    const list = await api.loadOwnList(name)
    fault = list.ok ? null : tell(list.error)
    if (!list.ok) return
    const removed = await dialogs.open(() => import('./EditDialog.svelte'), {
      initial: list.value,
      replaced,
    })
    await ownLists.refresh(removed ? t('lists.removed', { name }) : '')
    // The button that opened the list is gone with it.
    if (removed) document.getElementById(`${id}-import`)?.focus()
  }
</script>

<svelte:window onpaste={onPaste} />

<Dialog title={t('command.ownLists')} {close}>
  <News text={ownLists.news} />
  <Fault text={fault} />
  {#each lists ?? [] as list (list.name)}<ListCard
      {list}
      due={dueWords(list.id)}
      onedit={() => edit(list)}
    />{/each}
  {#each ownLists.content?.unreadable ?? [] as message, index (index)}
    <p class="error">{tell(message)}</p>
  {/each}
  <div class="drop">
    <FileUp />
    {#if lists?.length === 0}<p><b>{t('lists.none')}</b></p>{/if}
    <p class="note">{t('lists.howTo', ENTRY_LETTERS)}</p>
  </div>
  {#snippet footer()}
    <button class="button" onclick={() => commands.run('classFiles')}>{t('lists.collect')}</button>
    <button
      class="button"
      onclick={async () => importFile(pastedFile(app, await api.readClipboard()))}
    >
      {t('lists.paste')}
    </button>
    <button
      class={['button', { primary: lists?.length === 0 }]}
      id="{id}-import"
      data-autofocus
      onclick={async () => importFile(await api.pickListFile())}
    >
      {t('lists.import')}
    </button>
  {/snippet}
</Dialog>

<style>
  .error {
    overflow-wrap: anywhere;
  }

  .drop {
    display: grid;
    justify-items: center;
    gap: 0.3rem;
    padding: 1rem;
    border: 2px dashed var(--line-strong);
    border-radius: 0.85rem;
    text-align: center;
  }

  .drop :global(svg) {
    color: var(--accent);
    font-size: 1.6rem;
  }
</style>
