<script lang="ts">
  import type { Report } from '../../../core/stats/report'
  import { ownerName } from '../../../core/stats/wording'
  import Dialog from '../../controls/Dialog.svelte'
  import Fault from '../../controls/Fault.svelte'
  import Select from '../../controls/Select.svelte'
  import { api } from '../../state/api'
  import type { DialogProps } from '../../state/dialogs.svelte'
  import { t } from '../../state/session.svelte'
  import type { Done } from './actions'
  import { Task } from './task.svelte'
  import Working from './Working.svelte'

  interface Props extends DialogProps {
    done: Done
    players: Report['players']
    /** Is offered first. */
    playerId: string
  }

  const { players, playerId, done, close }: Props = $props()
  const task = new Task()
  const withGames = $derived(players.filter(({ total }) => total > 0))
  let whose = $derived(
    (withGames.find(({ owner }) => owner.id === playerId) ?? withGames[0])?.owner.id ?? null,
  )
  const count = $derived(
    withGames.reduce(
      (sum, { owner, total }) => sum + (whose === null || whose === owner.id ? total : 0),
      0,
    ),
  )
  const options = $derived([
    ...withGames.map(({ owner }) => ({ value: owner.id, label: ownerName(t, owner) })),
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
