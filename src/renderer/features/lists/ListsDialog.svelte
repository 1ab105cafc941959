<script lang="ts">
  import FileUp from 'lucide-static/icons/file-up.svg'
  import Pencil from 'lucide-static/icons/pencil.svg'
  import Play from 'lucide-static/icons/play.svg'
  import { onMount } from 'svelte'
  import type { ListSummary } from '../../../core/api/lists'
  import { languageName } from '../../../core/text/languages'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { importList } from './importing'
  import News from './News.svelte'
  import type { OwnLists } from './own-lists.svelte'

  const { ownLists, close }: { ownLists: OwnLists } & DialogProps = $props()
  const app = useApp()
  const { api, dialogs, game, t, tell } = app
  const id = $props.id()
  let fault = $state<string | null>(null)

  const lists = $derived(
    ownLists.content?.lists.toSorted((a, b) =>
      a.name.localeCompare(b.name, t.language, { numeric: true }),
    ),
  )

  onMount(() => {
    ownLists.shown = true
    void ownLists.refresh()
    return () => {
      ownLists.shown = false
      ownLists.news = ''
    }
  })

  async function pick(): Promise<void> {
    fault = null
    const file = await api.pickListFile()
    const imported = file.ok && file.value ? await importList(app, ownLists, file.value) : file
    if (!imported.ok) fault = tell(imported.error)
  }

  async function edit(name: string): Promise<void> {
    const list = await api.loadOwnList(name)
    fault = list.ok ? null : tell(list.error)
    if (!list.ok) return
    const removed = await dialogs.open(() => import('./EditDialog.svelte'), { initial: list.value })
    await ownLists.refresh(removed ? t('lists.removed', { name }) : '')
    // The button that opened the list is gone with it.
    if (removed) document.getElementById(`${id}-import`)?.focus()
  }

  async function play({ name, language }: ListSummary, length: number): Promise<void> {
    if (await game.open({ game: `words-${length}`, list: name, language })) dialogs.closeAll()
  }
</script>

<Dialog title={t('command.ownLists')} {close}>
  <News text={ownLists.news} />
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
  {#each ownLists.content?.unreadable ?? [] as message, index (index)}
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
