<script lang="ts">
  import { USUAL_SETTINGS } from '../../../core/class/practice'
  import type { OwnList } from '../../../core/words/own-list'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import Saving from './Saving.svelte'
  import SettingsFields from './SettingsFields.svelte'

  const { list, close }: { list: OwnList } & DialogProps = $props()
  const { api, t } = useApp()
  let settings = $state.raw(USUAL_SETTINGS)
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
