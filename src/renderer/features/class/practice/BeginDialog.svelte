<script lang="ts">
  import type { Handout } from '../../../../core/class/files'
  import { checkPlayerName } from '../../../../core/wording/names'
  import Fault from '../../../shared/controls/Fault.svelte'
  import Dialog from '../../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../../shared/dialogs/props'
  import { useApp } from '../../feature'
  import { keepSettings, loadProgress, practiseNow } from './practising'

  const { handout, close }: { handout: Handout } & DialogProps = $props()
  const app = useApp()
  const { api, game, session, t, tell } = app
  const id = $props.id()
  /** Empty, since on a shared computer the player at the window is the last pupil. */
  let typed = $state('')
  let fault = $state<string | null>(null)

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const name = checkPlayerName(typed)
    const seated = name.ok ? await game.players.change(() => session.enterPlayer(name.value)) : name
    const list = seated.ok ? await api.takeHandout(handout) : seated
    fault = list.ok ? null : tell(list.error)
    if (!list.ok) return
    await keepSettings(app, list.value, handout.settings)
    const progress = await loadProgress(app, list.value.name)
    if (progress) await practiseNow(app, progress)
  }
</script>

<Dialog
  title={handout.name}
  description={t('class.howItGoes', { count: handout.entries.length })}
  size="small"
  {close}
>
  <form {id} onsubmit={begin}>
    <label class="field">
      {t('class.firstName')}
      <input class="input" autocomplete="off" bind:value={typed} />
    </label>
  </form>
  <Fault text={fault} />
  {#snippet footer()}
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    <button class="button primary" form={id}>{t('class.begin')}</button>
  {/snippet}
</Dialog>
