<script lang="ts">
  import Volume2 from 'lucide-static/icons/volume-2.svg'
  import { SPEECH_RATE } from '../../../core/settings'
  import { languageName, loadTranslator } from '../../../core/text/languages'
  import Fault from '../../shared/controls/Fault.svelte'
  import Select from '../../shared/controls/Select.svelte'
  import Switch from '../../shared/controls/Switch.svelte'
  import { clueNotes } from '../../shared/sounds/notes'
  import { voiceAdvice, VOLUME_IS_IGNORED } from '../../shared/speech/voice-advice'
  import { useApp } from '../feature'
  import Slider from './Slider.svelte'

  const { session, speech, t, tell } = useApp()
  const settings = $derived(session.settings)
  const languages = $derived(
    session.wordLanguage === t.language ? [t.language] : [t.language, session.wordLanguage],
  )
  const advice = $derived(voiceAdvice(t, speech.voices, languages))

  async function playSample(wanted: string[]): Promise<void> {
    const translators = await Promise.all(wanted.map(loadTranslator))
    const parts = translators.map((its) => ({
      text: its('access.settings.sampleText'),
      language: its.language,
    }))
    speech.voice.add(parts, 'plain')
  }

  function chooseVoice(language: string, name: string): void {
    void session.change({ voices: { ...settings.voices, [language]: name } })
    if (language !== t.language || !settings.speech) void playSample([language])
  }

  function playPins(): void {
    speech.playSound(clueNotes({ black: 2, white: 1 }))
  }
</script>

<section class="card stack">
  <h3>{t('access.settings.title')}</h3>
  <Switch
    label={t('command.speech')}
    note={t('access.settings.speechNote')}
    checked={settings.speech}
    onchange={(on) => session.change({ speech: on })}
  />
  <!-- The voices are listed only once speech or the sample has asked for them. -->
  {#each languages as language (language)}
    {const offered = $derived(speech.voices.of(language))}
    {#if offered.length > 0}
      <Select
        label={t('access.settings.voice', { language: languageName(language, t.language) })}
        options={offered.map(({ name }) => ({ value: name, label: name }))}
        value={speech.voices.pick(language, settings.voices[language])?.name ?? ''}
        onchange={(name) => chooseVoice(language, name)}
      />
    {/if}
  {/each}
  <div class="columns">
    <Slider
      label={t('access.settings.rate')}
      {...SPEECH_RATE}
      value={settings.speechRate}
      onchange={(speechRate) => session.change({ speechRate })}
    />
    <Slider
      label={t('access.settings.speechVolume')}
      note={VOLUME_IS_IGNORED ? t('access.settings.linuxVolume') : undefined}
      min={0.1}
      value={settings.speechVolume}
      onchange={(speechVolume) => session.change({ speechVolume })}
    />
  </div>
  <div class="line">
    <button class="button" onclick={() => playSample(languages)}>
      <Volume2 />{t('access.settings.sample')}
    </button>
    {#if speech.voices.state === 'loading'}<p class="note">{t('access.settings.loading')}</p>{/if}
  </div>
  <Fault text={advice && tell(advice)} />
  <Switch
    label={t('command.shortSpeech')}
    note={t('access.settings.shortNote')}
    checked={settings.shortSpeech}
    onchange={(shortSpeech) => session.change({ shortSpeech })}
  />
  <Switch
    label={t('access.settings.alphabet')}
    note={t('access.settings.alphabetNote')}
    checked={settings.spellingAlphabet}
    onchange={(spellingAlphabet) => session.change({ spellingAlphabet })}
  />
  <Switch
    label={t('access.settings.digits')}
    note={t('access.settings.digitsNote')}
    checked={settings.coloursAsDigits}
    onchange={(coloursAsDigits) => session.change({ coloursAsDigits })}
  />
  <Switch
    label={t('command.sounds')}
    checked={settings.sounds}
    onchange={(sounds) => session.change({ sounds })}
  />
  {#if settings.sounds}
    <Slider
      label={t('access.settings.soundVolume')}
      value={settings.soundVolume}
      onchange={(soundVolume) => session.change({ soundVolume }).then(playPins)}
    />
    <div class="line">
      <button class="button" onclick={playPins}>
        <Volume2 />{t('access.settings.soundSample')}
      </button>
    </div>
  {/if}
</section>
