<script lang="ts">
  import { untrack } from 'svelte'
  import Dialog from '../../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../../shared/dialogs/props'
  import { useApp } from '../../feature'
  import Saving from '../Saving.svelte'
  import type { Progress } from './practising'
  import SettingsFields from './SettingsFields.svelte'

  const { progress, close }: { progress: Progress } & DialogProps = $props()
  const { api, t } = useApp()
  const { list } = $derived(progress)
  let settings = $state.raw(untrack(() => progress.settings))
</script>

<Dialog
  title={t('class.handOutTitle', { name: list.name })}
  description={t('class.handOutText')}
  {close}
>
  <SettingsFields {list} bind:settings />
  {#snippet footer()}
    <Saving
      primary
      label={t('class.saveHandout')}
      save={() => api.saveHandout({ list: list.name, settings })}
    />
  {/snippet}
</Dialog>
