<script lang="ts">
  import { untrack } from 'svelte'
  import { voiceAdvice } from '../../shared/speech/voice-advice'
  import { useApp } from '../feature'

  const app = useApp()
  const { notices, session, speech, t } = app
  const on = $derived(session.settings.speech)
  const advice = $derived(on ? voiceAdvice(t, speech.voices, [t.language]) : undefined)

  $effect(() => {
    if (!on) return
    speech.liveRegion.clear()
    void speech.voices.load()
    const narrator = import('./narrator/narrator').then((one) => one.startNarrator(app))
    return () => {
      void narrator.then((stop) => stop())
      // Without a screen reader, this is the last that the player will hear.
      speech.voice.stop()
      speech.speak(t('access.speechOff'))
    }
  })

  $effect(() => {
    const message = advice
    if (!message) return
    untrack(() => notices.add(message))
    return () => notices.dismiss(message)
  })
</script>

<svelte:window
  onkeydowncapture={({ key }) => speech.beginTurn(key)}
  onpointerdowncapture={() => speech.beginTurn()}
/>

<div class="unseen" role="status" aria-live="polite" aria-atomic="true">
  {speech.liveRegion.text}
</div>
