<script lang="ts">
  import { DEFAULT_GAME, GAMES } from '../../../core/game/games'
  import { gameName, ruleLine } from '../../../core/text/names'
  import Fault from '../../shared/controls/Fault.svelte'
  import LanguageSelect from '../../shared/controls/LanguageSelect.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import GamePicture from '../../shared/setup/GamePicture.svelte'
  import { useApp } from '../feature'

  const { close }: DialogProps = $props()
  const { commands, game, session, t, tell } = useApp()
  let name = $state(session.player.name)
  let chosen: string = $state(DEFAULT_GAME)
  let fault: string | null = $state(null)
  const offered = GAMES.filter(({ family }) => family !== 'level' && family !== 'custom')

  async function start(): Promise<void> {
    fault = null
    void game.flush()
    const entered = await session.enterPlayer(name)
    if (!entered.ok) return void (fault = tell(entered.error))
    await game.players.seat(entered.value)
    await game.open({ game: chosen }, game.players.greeting())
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
  <GamePicture setup={{ game: chosen }} />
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
        value={chosen}
        onchange={(id) => (chosen = id)}
      />
      <p class="note">{ruleLine(t, session.complete({ game: chosen }))}</p>
    </div>
    <Switch
      label={t('welcome.speech')}
      checked={session.settings.speech}
      onchange={() => commands.run('speech')}
    />
    <LanguageSelect setting="language" onchange={game.changeSettings} />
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
