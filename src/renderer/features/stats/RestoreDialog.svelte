<script lang="ts">
  import Undo2 from 'lucide-static/icons/undo-2.svg'
  import { tick } from 'svelte'
  import type { Backup } from '../../../core/api/data'
  import { playerName } from '../../../core/wording/names'
  import { dateText } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  const MOST_NAMES = 5

  const { done, close }: { done: (sentence: string) => void } & DialogProps = $props()
  const { api, session, speech, t, tell } = useApp()
  const task = new Task(tell)
  let backups = $state.raw<Backup[]>()
  let list = $state<HTMLElement>()

  void task
    .run(() => api.backups())
    .then(async (found) => {
      backups = found
      await tick()
      if (found?.length === 0) speech.say(t('data.restore.none'))
      list?.querySelector('button')?.focus()
    })

  function describe({ count, players, date, time }: Backup): string {
    const names = players.map((was) =>
      playerName(t, session.players.find(({ id }) => id === was.id) ?? was),
    )
    const shown = names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES), '…'] : names
    return t('data.restore.entry', {
      count,
      names: shown.join(', '),
      date: dateText(t, date),
      time,
    })
  }

  async function restore({ file }: Backup): Promise<void> {
    const count = await task.run(() => api.restoreBackup(file))
    if (count === undefined) return
    close()
    done(t('stats.clear.undone', { count }))
  }
</script>

<Dialog title={t('command.restoreGames')} description={t('data.restore.text')} {close}>
  {#if backups?.length === 0}<p class="card">{t('data.restore.none')}</p>{/if}
  {#if backups?.length}
    <ul class="stack" bind:this={list}>
      {#each backups as backup (backup.file)}
        <li class="card line">
          <p>{describe(backup)}</p>
          <button
            class="button"
            aria-label="{t('data.restore.yes')}: {describe(backup)}"
            aria-disabled={task.busy}
            onclick={() => restore(backup)}
          >
            <Undo2 />{t('data.restore.yes')}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  {#if task.busy}<Working label={t(backups ? 'stats.clear.undoing' : 'stats.loading')} />{/if}
  <Fault text={task.fault} />
  {#snippet footer()}
    <button class="button" data-autofocus onclick={() => close()}>{t('dialog.cancel')}</button>
  {/snippet}
</Dialog>

<style>
  li p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
