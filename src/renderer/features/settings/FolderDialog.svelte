<script lang="ts">
  import { onMount } from 'svelte'
  import type { ChosenFolder } from '../../../core/api/data'
  import Fault from '../../shared/controls/Fault.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'

  const { folder, close }: { folder: ChosenFolder } & DialogProps = $props()
  const { api, game, t, tell } = useApp()
  let bringData = $state(true)
  let share = $state<number>()
  let fault = $state<string>()

  onMount(() => api.on('progress', (reached) => (share &&= reached || share)))

  async function use(): Promise<void> {
    if (share) return
    share = 0.01
    await game.flush()
    const used = await api.useDataFolder({ bringData }).finally(() => (share = undefined))
    if (!used.ok) fault = tell(used.error)
  }
</script>

<Dialog
  title={t('data.folder.title')}
  description={t(folder.hasData ? 'data.folder.hasData' : 'data.folder.isNew', {
    folder: folder.path,
  })}
  size="small"
  {close}
>
  <Switch
    label={t('data.folder.bring')}
    note={t('data.folder.bringNote')}
    checked={bringData}
    onchange={(on) => (bringData = on)}
  />
  {#if share}<progress aria-label={t('data.folder.bring')} value={share}></progress>{/if}
  <Fault text={fault} />
  {#snippet footer()}
    <button class="button" disabled={!!share} onclick={() => close()}>{t('dialog.cancel')}</button>
    <button class="button primary" aria-disabled={!!share} onclick={use}>
      {t('data.folder.use')}
    </button>
  {/snippet}
</Dialog>

<style>
  progress {
    width: 100%;
  }
</style>
