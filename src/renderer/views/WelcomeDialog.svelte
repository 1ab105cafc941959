<script lang="ts">
  import { DEFAULT_GAME, GAMES } from '../../core/game/games'
  import { gameName, ruleLine } from '../../core/text/names'
  import Dialog from '../controls/Dialog.svelte'
  import Fault from '../controls/Fault.svelte'
  import Select from '../controls/Select.svelte'
  import Switch from '../controls/Switch.svelte'
  import { run } from '../state/actions'
  import type { DialogProps } from '../state/dialogs.svelte'
  import { openGame, putAside } from '../state/opening'
  import { enterPlayer, greeting, takeProfile } from '../state/players'
  import { completeSetup } from '../state/secrets'
  import { session, t, tell } from '../state/session.svelte'
  import GamePicture from './choose/GamePicture.svelte'
  import LanguageSelect from './LanguageSelect.svelte'

  const { close }: DialogProps = $props()
  let name = $state(session.player.name)
  let game: string = $state(DEFAULT_GAME)
  let fault: string | null = $state(null)
  const offered = GAMES.filter(({ family }) => family !== 'level' && family !== 'custom')

  async function start(): Promise<void> {
    fault = null
    putAside()
    const entered = await enterPlayer(name)
    if (!entered.ok) return void (fault = tell(entered.error))
    await takeProfile(entered.value)
    await openGame({ game }, greeting())
    close()
  }

  /** Enter accepts from every control of the form, not only from the name. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    if (!event.repeat) void start()
  }
</script>

<Dialog title={t('welcome.title')} description={t('welcome.text')} size="small" {close}>
  <GamePicture setup={{ game }} />
  <div class="stack" role="presentation" {onkeydown}>
    <label class="field">
      {t('welcome.name')}
      <input
        class="input"
        dir="auto"
        autocomplete="off"
        placeholder={t('player.guest')}
        aria-invalid={fault !== null}
        bind:value={name}
      />
    </label>
    <Fault text={fault} />
    <div>
      <Select
        label={t('welcome.game')}
        options={offered.map(({ id }) => ({ value: id, label: gameName(t, id) }))}
        value={game}
        onchange={(id) => (game = id)}
      />
      <p class="note">{ruleLine(t, completeSetup({ game }))}</p>
    </div>
    <Switch
      label={t('welcome.speech')}
      checked={session.settings.speech}
      onchange={() => run('speech')}
    />
    <LanguageSelect setting="language" />
  </div>
  {#snippet footer()}
    <button class="button primary" onclick={start}>{t('welcome.start')}</button>
  {/snippet}
</Dialog>

<style>
  .note {
    margin-top: 0.25rem;
  }

  input::placeholder {
    color: var(--text-soft);
  }
</style>
