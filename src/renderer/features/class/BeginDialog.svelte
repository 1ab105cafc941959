<script lang="ts">
  import type { Handout } from '../../../core/api/class'
  import Fault from '../../shared/controls/Fault.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import { checkFirstName } from './first-name'
  import { loadPractice, newPractice, playOn } from './practising'

  const { handout, close }: { handout: Handout } & DialogProps = $props()
  const app = useApp()
  const { api, game, session, t, tell } = app
  const id = $props.id()
  let typed = $state(session.player.name)
  let fault = $state<string | null>(null)

  async function begin(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    const name = checkFirstName(typed)
    const seated = name.ok ? await game.players.change(() => session.enterPlayer(name.value)) : name
    const list = seated.ok ? await api.takeHandout(handout) : seated
    fault = list.ok ? null : tell(list.error)
    if (!list.ok) return
    const { settings } = handout
    // The same file again goes on where the pupil has stopped. Playing alone before does not count.
    const old = await loadPractice(app, list.value.name)
    const practice = old?.handout ? { ...old, settings } : newPractice(settings, handout.name)
    await playOn(app, list.value, practice)
  }
</script>

<Dialog
  title={handout.name}
  description={t('class.howItGoes', { count: handout.words.length })}
  size="small"
  {close}
>
  <form {id} onsubmit={begin}>
    <label class="field">
      {t('class.firstName')}
      <input
        class="input"
        autocomplete="off"
        bind:value={typed}
        onfocus={(event) => event.currentTarget.select()}
      />
    </label>
  </form>
  <Fault text={fault} />
  {#snippet footer()}
    <button class="button" onclick={() => close()}>{t('dialog.cancel')}</button>
    <button class="button primary" form={id}>{t('class.begin')}</button>
  {/snippet}
</Dialog>
