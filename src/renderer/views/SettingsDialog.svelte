<script lang="ts">
  import { TIMED_SECONDS } from '../../core/game/games'
  import { THEMES, ZOOM_STEPS, type Settings } from '../../core/settings'
  import Chips from '../controls/Chips.svelte'
  import Dialog from '../controls/Dialog.svelte'
  import Fault from '../controls/Fault.svelte'
  import Select from '../controls/Select.svelte'
  import Switch from '../controls/Switch.svelte'
  import { changeSettings } from '../state/actions'
  import type { DialogProps } from '../state/dialogs.svelte'
  import { session, t } from '../state/session.svelte'
  import SpeechSettings from './access/SpeechSettings.svelte'
  import LanguageSelect from './LanguageSelect.svelte'

  type Flag = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }

  const { close }: DialogProps = $props()
  const settings = $derived(session.settings)
  const percent = $derived(new Intl.NumberFormat(t.language, { style: 'percent' }))
  let badSeconds = $state(false)

  function setSeconds({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    badSeconds = !currentTarget.checkValidity()
    if (!badSeconds) void changeSettings({ timedSeconds: currentTarget.valueAsNumber })
  }
</script>

{#snippet flag(name: Flag[keyof Settings], label: string, note?: string)}
  <Switch
    {label}
    {note}
    checked={settings[name]}
    onchange={(on) => changeSettings({ [name]: on })}
  />
{/snippet}

<Dialog title={t('command.settings')} {close}>
  <section class="card stack">
    <h3>{t('settings.languages')}</h3>
    <div class="columns">
      <LanguageSelect setting="language" />
      <LanguageSelect setting="wordLanguage" />
    </div>
  </section>

  <section class="card stack">
    <h3>{t('settings.playing')}</h3>
    {@render flag('keyboard', t('command.keyboard'))}
    {@render flag('alphabetical', t('settings.alphabetical'))}
    {@render flag('tips', t('command.tips'), t('settings.tipsNote'))}
    {@render flag('realWords', t('settings.realWords'), t('settings.realWordsNote'))}
    {@render flag('slipCheck', t('settings.slipCheck'), t('settings.slipCheckNote'))}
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
      onchange={(theme) => changeSettings({ theme })}
    />
    <Select
      label={t('settings.zoom')}
      options={ZOOM_STEPS.map((value) => ({ value: Number(value), label: percent.format(value) }))}
      value={settings.zoom}
      onchange={(zoom) => changeSettings({ zoom })}
    />
    {@render flag('reduceMotion', t('settings.reduceMotion'))}
  </section>

  <SpeechSettings />
</Dialog>
