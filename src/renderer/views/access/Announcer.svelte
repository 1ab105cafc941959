<script lang="ts">
  import { untrack } from 'svelte'
  import { beginTurn, speak, voice } from '../../audio/announcer.svelte'
  import { liveRegion } from '../../audio/live-region.svelte'
  import { voiceAdvice } from '../../audio/voice-advice'
  import { voices } from '../../audio/voices.svelte'
  import { notices } from '../../state/notices.svelte'
  import { session, t } from '../../state/session.svelte'

  const speech = $derived(session.settings.speech)
  const advice = $derived(speech ? voiceAdvice([t.language]) : undefined)

  $effect(() => {
    if (!speech) return
    liveRegion.clear()
    void voices.load()
    const narrator = import('../../audio/narrator/narrator').then((one) => one.startNarrator())
    return () => {
      void narrator.then((stop) => stop())
      // Without a screen reader, this is the last that the player will hear.
      voice.stop()
      speak(t('access.speechOff'))
    }
  })

  $effect(() => {
    const message = advice
    if (!message) return
    untrack(() => notices.add(message))
    return () => notices.dismiss(message)
  })
</script>

<svelte:window onkeydowncapture={beginTurn} onpointerdowncapture={beginTurn} />

<div class="unseen" role="status" aria-live="polite" aria-atomic="true">{liveRegion.text}</div>
