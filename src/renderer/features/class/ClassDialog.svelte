<script lang="ts">
  import { onMount, untrack } from 'svelte'
  import { cellsOf, classTables } from '../../../core/class/class-table'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import ClassGrid from './ClassGrid.svelte'
  import type { Collected } from './collected.svelte'
  import Saving from './Saving.svelte'

  const MAX_HARDEST = 8
  const MAX_FAULTS = 5

  const { collected, close }: { collected: Collected } & DialogProps = $props()
  const { api, commands, speech, t, tell } = useApp()
  const summaryId = $props.id()
  let chosen = $state(0)

  const tables = $derived(classTables(collected.results, t))
  const table = $derived(tables[chosen] ?? tables[0])
  const pupils = $derived(table?.pupils ?? [])
  const unfinished = $derived(pupils.filter(({ done, total }) => done < total))
  const hardest = $derived(table?.words.filter(({ hard }) => hard > 0).slice(0, MAX_HARDEST) ?? [])
  const description = $derived(
    t('class.whoFinished', { finished: pupils.length - unfinished.length, count: pupils.length }),
  )
  const faults = $derived.by(() => {
    const count = collected.unreadable.length - MAX_FAULTS
    const first = collected.unreadable.slice(0, MAX_FAULTS).map(tell)
    return [...first, ...(count > 0 ? [t('lists.more', { count })] : [])].join(' ')
  })
  const listed = (items: string[]): string => new Intl.ListFormat(t.language).format(items)

  onMount(() => {
    collected.shown = true
    return () => (collected.shown = false)
  })

  // The first is read out as the dialog opens.
  let told = untrack(() => description)
  $effect(() => {
    if (description !== told) speech.say((told = description))
  })
</script>

{#if table}
  <Dialog title={t('class.title', { name: table.name })} {description} size="large" {close}>
    <Fault text={faults} />
    {#if tables.length > 1}
      <Select
        label={t('class.whichList')}
        options={tables.map(({ name }, value) => ({ value, label: name }))}
        value={chosen}
        onchange={(value) => (chosen = value)}
      />
    {/if}
    <div id={summaryId}>
      {#if unfinished.length > 0}
        <p>{t('class.unfinished', { names: listed(unfinished.map(({ name }) => name)) })}</p>
      {/if}
      <p>
        {hardest.length > 0
          ? t('class.hardest', { words: listed(hardest.map(({ written }) => written)) })
          : t('class.noneHard')}
      </p>
    </div>
    <ClassGrid {table} describedBy={summaryId} />
    {#snippet footer()}
      <button class="button" onclick={() => commands.run('classFiles')}>
        {t('class.addFiles')}
      </button>
      <Saving
        primary
        label={t('class.exportTable')}
        save={() => api.saveClassTable({ name: table.name, cells: cellsOf(table, t) })}
      />
    {/snippet}
  </Dialog>
{/if}
