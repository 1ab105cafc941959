<script lang="ts">
  import { checkCustom } from '../../../core/game/custom'
  import Dialog from '../../controls/Dialog.svelte'
  import { dialogs, type DialogProps } from '../../state/dialogs.svelte'
  import { openGame } from '../../state/opening'
  import { session, t } from '../../state/session.svelte'
  import CustomFields from './CustomFields.svelte'

  const { close }: DialogProps = $props()
  let custom = $state.raw(session.settings.custom)

  async function play(): Promise<void> {
    if (!(await openGame({ game: 'custom', custom }))) return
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
