<script lang="ts">
  import type { Report } from '../../../core/stats/report'
  import { knownPlayerName } from '../../../core/wording/stats'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  interface Props extends DialogProps {
    done: (sentence: string) => void
    players: Report['players']
    /** Is offered first. */
    playerId: string
  }

  const { players, playerId, done, close }: Props = $props()
  const { api, t, tell } = useApp()
  const task = new Task(tell)
  const withGames = $derived(players.filter(({ total }) => total > 0))
  let whose = $derived(
    (withGames.find(({ player }) => player.id === playerId) ?? withGames[0])?.player.id ?? null,
  )
  const count = $derived(
    withGames.reduce(
      (sum, { player, total }) => sum + (whose === null || whose === player.id ? total : 0),
      0,
    ),
  )
  const options = $derived([
    ...withGames.map(({ player }) => ({ value: player.id, label: knownPlayerName(t, player) })),
    { value: null, label: t('stats.clear.everyone') },
  ])

  async function clear(): Promise<void> {
    const cleared = await task.run(() => api.clearStatistics(whose))
    if (!cleared) return
    close()
    done(t('stats.clear.done', { count: cleared.count }))
  }
</script>

<Dialog title={t('stats.clear.title')} description={t('stats.clear.text')} size="small" {close}>
  <Select label={t('stats.clear.whose')} {options} value={whose} onchange={(id) => (whose = id)} />
  {#if task.busy}<Working label={t('stats.clear.working')} />{/if}
  <Fault text={task.fault} />
  {#snippet footer()}
    <button class="button" data-autofocus disabled={task.busy} onclick={() => close()}>
      {t('dialog.cancel')}
    </button>
    <button class="button danger" aria-disabled={task.busy} onclick={clear}>
      {t('stats.clear.yes', { count })}
    </button>
  {/snippet}
</Dialog>
