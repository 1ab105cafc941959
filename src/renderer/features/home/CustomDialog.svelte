<script lang="ts">
  import { checkCustom } from '../../../core/game/custom'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import CustomFields from '../../shared/setup/CustomFields.svelte'
  import { useApp } from '../feature'

  const { close }: DialogProps = $props()
  const { dialogs, game, session, t } = useApp()
  let custom = $state.raw(session.settings.custom)

  async function play(): Promise<void> {
    if (!(await game.open({ game: 'custom', custom }))) return
    void session.change({ custom })
    dialogs.closeAll()
  }
</script>

<Dialog title={t('game.custom')} size="small" {close}>
  <CustomFields {custom} onchange={(changed) => (custom = changed)} />
  {#snippet footer()}
    <button class="button primary" disabled={!checkCustom(custom).ok} onclick={play}>
      {t('choose.play')}
    </button>
  {/snippet}
</Dialog>
