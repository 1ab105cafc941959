<script lang="ts">
  import FileUp from 'lucide-static/icons/file-up.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Play from 'lucide-static/icons/play.svg'
  import { onMount } from 'svelte'
  import type { ListSummary } from '../../../core/api/lists'
  import { languageName } from '../../../core/text/languages'
  import Dialog from '../../controls/Dialog.svelte'
  import Fault from '../../controls/Fault.svelte'
  import { api } from '../../state/api'
  import { dialogs, type DialogProps } from '../../state/dialogs.svelte'
  import { openGame } from '../../state/opening'
  import { t, tell } from '../../state/session.svelte'
  import { importList } from './actions'
  import News from './News.svelte'
  import { shelf } from './shelf.svelte'

  const { close }: DialogProps = $props()
  const id = $props.id()
  let fault = $state<string | null>(null)

  const lists = $derived(
    shelf.content?.lists.toSorted((a, b) =>
      a.name.localeCompare(b.name, t.language, { numeric: true }),
    ),
  )

  onMount(() => {
    shelf.shown = true
    void shelf.refresh()
    return () => {
      shelf.shown = false
      shelf.news = ''
    }
  })

  async function pick(): Promise<void> {
    fault = null
    const file = await api.pickListFile()
    const imported = file.ok && file.value ? await importList(file.value) : file
    if (!imported.ok) fault = tell(imported.error)
  }

  async function edit(name: string): Promise<void> {
    const list = await api.loadOwnList(name)
    fault = list.ok ? null : tell(list.error)
    if (!list.ok) return
    const removed = await dialogs.open(() => import('./EditDialog.svelte'), { initial: list.value })
    await shelf.refresh(removed ? t('lists.removed', { name }) : '')
    // The button that opened the list is gone with it.
    if (removed) document.getElementById(`${id}-import`)?.focus()
  }

  async function play({ name, language }: ListSummary, length: number): Promise<void> {
    if (await openGame({ game: `words-${length}`, list: name, language })) dialogs.closeAll()
  }
</script>

<Dialog title={t('command.ownLists')} {close}>
  <News text={shelf.news} />
  <Fault text={fault} />
  {#each lists ?? [] as list, index (list.name)}
    {const { name, language, lengths } = $derived(list)}
    <section class="card" aria-labelledby="{id}-{index}">
      <div>
        <h3 id="{id}-{index}"><bdi>{name}</bdi></h3>
        <p class="note">
          {t('lists.summary', {
            language: languageName(language, t.language),
            count: lengths.reduce((total, { count }) => total + count, 0),
          })}
        </p>
      </div>
      <button class="button" aria-label={t('lists.editList', { name })} onclick={() => edit(name)}>
        <Pencil />{t('lists.edit')}
      </button>
      <div class="line">
        {#each lengths as { length } (length)}
          <button
            class="button primary"
            aria-label={t('lists.play', { name, length })}
            onclick={() => play(list, length)}
          >
            <Play />{t('lists.letters', { length })}
          </button>
        {/each}
      </div>
    </section>
  {/each}
  {#each shelf.content?.unreadable ?? [] as message, index (index)}
    <p class="error">{tell(message)}</p>
  {/each}
  <div class="drop">
    <FileUp />
    {#if lists?.length === 0}<p><b>{t('lists.none')}</b></p>{/if}
    <p class="note">{t('lists.howTo')}</p>
  </div>
  {#snippet footer()}
    <button
      class={['button', { primary: lists?.length === 0 }]}
      id="{id}-import"
      data-autofocus
      onclick={pick}
    >
      {t('lists.import')}
    </button>
  {/snippet}
</Dialog>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 0.6rem;
  }

  h3,
  .error {
    overflow-wrap: anywhere;
  }

  .line {
    grid-column: 1 / -1;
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
