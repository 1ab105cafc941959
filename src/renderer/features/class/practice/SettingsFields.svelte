<script lang="ts">
  import { onMount } from 'svelte'
  import { SPEAKING, type PracticeSettings } from '../../../../core/game/practice'
  import type { OwnList } from '../../../../core/words/own-list'
  import Chips from '../../../shared/controls/Chips.svelte'
  import Switch from '../../../shared/controls/Switch.svelte'
  import { useApp } from '../../feature'
  import { voiceFault } from './saying'

  let { list, settings = $bindable() }: { list: OwnList; settings: PracticeSettings } = $props()
  const app = useApp()
  const { speech, t } = app
  const noVoice = $derived(settings.speak === 'never' ? undefined : voiceFault(app, list.language))
  const hasMeanings = $derived(list.entries.some(({ meaning }) => meaning))

  onMount(() => void speech.voices.load())
</script>

{#if hasMeanings}
  <Switch
    label={t('class.clue')}
    checked={settings.clue}
    onchange={(clue) => (settings = { ...settings, clue })}
  />
{/if}
<Switch
  label={t('home.easyPins')}
  note={t('home.easyPinsNote')}
  checked={settings.easyPins}
  onchange={(easyPins) => (settings = { ...settings, easyPins })}
/>
<Chips
  label={t('class.speak')}
  options={SPEAKING.map((value) => ({ value, label: t(`class.speak.${value}`) }))}
  value={settings.speak}
  onchange={(speak) => (settings = { ...settings, speak })}
/>
{#if noVoice}<p class="note">{noVoice}</p>{/if}
