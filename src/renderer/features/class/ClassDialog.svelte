<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import {
    classTables,
    hardestWords,
    pupilTotals,
    struggles,
    type Pupil,
    type PupilTotals,
  } from '../../../core/class/class-table'
  import { pupilCells, wordCells } from '../../../core/class/table-text'
  import { MAX_LIST_NAME } from '../../../core/words/own-list'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import type { Collected } from './collected.svelte'
  import PupilsTable from './PupilsTable.svelte'
  import Saving from './Saving.svelte'
  import WordsTable from './WordsTable.svelte'

  const MAX_NAMED = 6
  const MAX_FAULTS = 5

  const { collected, close }: { collected: Collected } & DialogProps = $props()
  const { api, commands, speech, t, tell } = useApp()
  const summaryId = $props.id()
  /** The latest list, until the teacher chooses. */
  let chosen = $state<number | 'pupils'>()
  let news = $state('')
  let fault = $state<string | null>(null)

  const tables = $derived(classTables(collected.results, t.language))
  const totals = $derived(pupilTotals(tables))
  const view = $derived(chosen ?? tables.length - 1)
  const table = $derived(view === 'pupils' ? undefined : tables[view])
  const name = $derived(table?.name ?? t('class.byPupil'))
  const pupils = $derived(table?.pupils ?? totals)
  const unfinished = $derived(
    pupils.filter((pupil) => pupil.done < pupil.total || lacksList(pupil)),
  )
  const struggling = $derived(pupils.filter(struggles))
  const hardest = $derived(
    table && {
      name: t('class.hardList', { name: [...name].slice(0, MAX_LIST_NAME - 30).join('') }),
      language: table.language,
      entries: hardestWords(table),
    },
  )
  const finished = $derived(
    t('class.whoFinished', { finished: pupils.length - unfinished.length, count: pupils.length }),
  )
  const faults = $derived.by(() => {
    const count = collected.unreadable.length - MAX_FAULTS
    const first = collected.unreadable.slice(0, MAX_FAULTS).map(tell)
    return [...first, ...(count > 0 ? [t('lists.more', { count })] : [])].join(' ')
  })

  function lacksList(pupil: Pupil | PupilTotals): boolean {
    return 'lists' in pupil && pupil.lists.filter(Boolean).length < tables.length
  }

  function listed(items: string[]): string {
    const count = items.length - MAX_NAMED
    const named = count > 1 ? [...items.slice(0, MAX_NAMED), t('class.others', { count })] : items
    return new Intl.ListFormat(t.language).format(named)
  }

  const namesOf = (some: { name: string }[]): string => listed(some.map(({ name }) => name))

  async function keepHardest(): Promise<void> {
    if (!hardest) return
    const saved = await api.saveOwnList({ list: hardest, existing: 'merge' })
    fault = saved.ok ? null : tell(saved.error)
    if (!saved.ok) return
    news = t('lists.imported', { name: saved.value.name, count: saved.value.entries.length })
    speech.say(news)
  }

  onMount(() => {
    collected.shown = true
    return () => (collected.shown = false)
  })

  // The first is read out as the dialog opens.
  let told = untrack(() => finished)
  $effect(() => {
    if (finished !== told) speech.say((told = finished))
  })
</script>

<Dialog title={t('class.title', { name })} summary={finished} size="large" {close}>
  <div class="page">
    <Fault text={faults} />
    <Chips
      quiet
      label={t('class.whichList')}
      options={[
        ...tables.map(({ name }, value) => ({ value, label: name })),
        { value: 'pupils' as const, label: t('class.byPupil') },
      ]}
      value={view}
      onchange={(value) => ([chosen, news] = [value, ''])}
    />
    <div id={summaryId}>
      <p>
        <span aria-hidden="true">{finished}</span>
        {#if unfinished.length > 0}{t('class.unfinished', { names: namesOf(unfinished) })}{/if}
        {#if struggling.length > 0}<b>
            {t('class.struggling', { names: namesOf(struggling) })}
          </b>{/if}
      </p>
      {#if hardest}
        <p>
          {hardest.entries.length > 0
            ? t('class.hardest', { words: listed(hardest.entries.map(({ written }) => written)) })
            : t('class.noneHard')}
        </p>
      {/if}
      {#if pupils.some(({ older }) => older)}<p class="note">* {t('class.older')}</p>{/if}
    </div>
    {#key table ?? totals}
      {#if table}
        <WordsTable {table} describedBy={summaryId} />
      {:else}
        <PupilsTable {tables} {totals} describedBy={summaryId} />
      {/if}
    {/key}
    {#if hardest?.entries.length}
      <div class="line">
        <button class="button" onclick={keepHardest}>{t('class.keepHardest')}</button>
        <button class="button" onclick={() => commands.run('worksheet', hardest)}>
          {t('class.printHardest')}
        </button>
      </div>
    {/if}
    {#if news}<p class="note">{news}</p>{/if}
    <Fault text={fault} />
  </div>
  {#snippet footer()}
    <button class="button" onclick={() => commands.run('classFiles')}>{t('class.addFiles')}</button>
    <Saving
      primary
      label={t('class.exportTable')}
      save={() =>
        api.saveClassTable({ name, cells: table ? wordCells(table, t) : pupilCells(tables, t) })}
    />
  {/snippet}
</Dialog>

<style>
  /* The table takes the room that is left. */
  .page {
    position: absolute;
    inset: 0.4rem 1.1rem 0.4rem;
    display: flex;
    flex-direction: column;
    gap: 0.45rem;
  }

  .line .button {
    min-height: 0;
    padding-block: 0.3rem;
  }
</style>
