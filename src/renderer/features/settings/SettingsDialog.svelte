<script lang="ts">
  import { TIMED_SECONDS } from '../../../core/game/games'
  import { CLUE_CHECKS } from '../../../core/game/next'
  import { THEMES, ZOOM_STEPS, type Settings } from '../../../core/settings'
  import Chips from '../../shared/controls/Chips.svelte'
  import Fault from '../../shared/controls/Fault.svelte'
  import LanguageSelect from '../../shared/controls/LanguageSelect.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import Dialog from '../../shared/dialogs/Dialog.svelte'
  import type { DialogProps } from '../../shared/dialogs/props'
  import { useApp } from '../feature'
  import SpeechSettings from './SpeechSettings.svelte'

  type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }

  const { close }: DialogProps = $props()
  const { commands, game, session, t } = useApp()
  const settings = $derived(session.settings)
  const percent = $derived(new Intl.NumberFormat(t.language, { style: 'percent' }))
  let badSeconds = $state(false)

  function leaveFor(id: 'dataFolder' | 'restoreGames'): void {
    close()
    commands.run(id)
  }

  function setSeconds({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    badSeconds = !currentTarget.checkValidity()
    if (!badSeconds) void game.changeSettings({ timedSeconds: currentTarget.valueAsNumber })
  }
</script>

{#snippet flag(name: Flag[keyof Settings], label: string, note?: string)}
  <Switch
    {label}
    {note}
    checked={settings[name]}
    onchange={(on) => game.changeSettings({ [name]: on })}
  />
{/snippet}

<Dialog title={t('command.settings')} {close}>
  <section class="card stack">
    <h3>{t('settings.languages')}</h3>
    <div class="columns">
      <LanguageSelect setting="language" onchange={game.changeSettings} />
      <LanguageSelect setting="wordLanguage" onchange={game.changeSettings} />
    </div>
  </section>

  <section class="card stack">
    <h3>{t('settings.playing')}</h3>
    <Select
      label={t('home.easyPins')}
      options={[
        { value: null, label: t('settings.easyPins.long') },
        { value: true, label: t('settings.easyPins.always') },
        { value: false, label: t('settings.easyPins.never') },
      ]}
      value={session.chosen.easyPins}
      onchange={(easyPins) => game.changeSettings({ easyPins })}
    />
    {@render flag('keyboard', t('command.keyboard'))}
    {@render flag('alphabetical', t('settings.alphabetical'))}
    {@render flag('tips', t('command.tips'), t('settings.tipsNote'))}
    {@render flag('realWords', t('settings.realWords'), t('settings.realWordsNote'))}
    <div>
      <Chips
        label={t('settings.clueCheck')}
        options={CLUE_CHECKS.map((value) => ({ value, label: t(`settings.clueCheck.${value}`) }))}
        value={settings.clueCheck}
        onchange={(clueCheck) => game.changeSettings({ clueCheck })}
      />
      <p class="note under">{t('settings.clueCheckNote')}</p>
    </div>
    <label class="field">
      {t('settings.timedSeconds')}
      <input
        class="input"
        type="number"
        required
        min={TIMED_SECONDS.min}
        max={TIMED_SECONDS.max}
        value={settings.timedSeconds}
        aria-invalid={badSeconds}
        onchange={setSeconds}
      />
    </label>
    <Fault text={badSeconds ? t('settings.timedSecondsFault', TIMED_SECONDS) : null} />
  </section>

  <section class="card stack">
    <h3>{t('settings.look')}</h3>
    <Chips
      label={t('settings.theme')}
      options={THEMES.map((value) => ({ value, label: t(`settings.theme.${value}`) }))}
      value={settings.theme}
      onchange={(theme) => game.changeSettings({ theme })}
    />
    <Select
      label={t('settings.zoom')}
      options={ZOOM_STEPS.map((value) => ({ value: Number(value), label: percent.format(value) }))}
      value={settings.zoom}
      onchange={(zoom) => game.changeSettings({ zoom })}
    />
    {@render flag('reduceMotion', t('settings.reduceMotion'))}
  </section>

  <SpeechSettings />

  <section class="card stack">
    <h3>{t('data.heading')}</h3>
    <p class="path">{t('help.dataFolder')} <b>{session.about.dataFolder}</b></p>
    <div class="line">
      {#each ['dataFolder', 'restoreGames'] as const as id (id)}
        <button class="button" onclick={() => leaveFor(id)}>{t(`command.${id}`)}</button>
      {/each}
    </div>
  </section>
</Dialog>

<style>
  .under {
    margin-top: 0.3rem;
  }

  .path {
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
