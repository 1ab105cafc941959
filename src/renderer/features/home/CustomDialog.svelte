<script lang="ts">
  import { checkCustom } from '../../../core/game/custom'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import CustomFields from '../../shared/setup/CustomFields.svelte'
  import { useApp } from '../feature'
  import EasyPinsSwitch from './EasyPinsSwitch.svelte'

  const { close }: DialogProps = $props()
  const { dialogs, game, session, t } = useApp()
  let custom = $state.raw(session.settings.custom)
  const usual = !!session.complete({ game: 'custom' }).easyPins
  let easyPins = $state(usual)

  async function play(): Promise<void> {
    if (!(await game.open({ game: 'custom', custom, easyPins }))) return
    void session.change({ custom, ...(easyPins !== usual && { easyPins }) })
    dialogs.closeAll()
  }
</script>

<Dialog title={t('game.custom')} size="small" {close}>
  <CustomFields {custom} onchange={(changed) => (custom = changed)} />
  <EasyPinsSwitch checked={easyPins} onchange={(on) => (easyPins = on)} />
  {#snippet footer()}
    <button class="button primary" disabled={!checkCustom(custom).ok} onclick={play}>
      {t('choose.play')}
    </button>
  {/snippet}
</Dialog>
