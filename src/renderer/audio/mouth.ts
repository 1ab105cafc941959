import type { Settings } from '../../core/settings'
import type { Part } from '../../core/text/speech'
import type { Mouth } from './speech-queue'
import { voices } from './voices.svelte'

/** Some voices never report an end. This is far slower than any of them speaks. */
const LONGEST_MS = { start: 5000, perCharacter: 300 }

/** The system's voices, as the settings have them at the moment that each part begins. */
export function systemMouth(settings: () => Settings, windowLanguage: () => string): Mouth {
  let cancelCurrent = (): void => {}

  function utter({ text, language }: Part): SpeechSynthesisUtterance | null {
    const { voices: chosen, speechRate, speechVolume } = settings()
    const voice = [language, windowLanguage(), 'en']
      .map((wanted) => voices.pick(wanted, chosen[wanted]))
      .find(Boolean)
    // The words after a foreign one begin with a comma, which some voices would name.
    const words = text.replace(/^[,.:;]\s+/, '')
    if (words.trim() === '') return null
    const utterance = new SpeechSynthesisUtterance(words)
    if (voice) utterance.voice = voice
    utterance.lang = voice?.lang ?? language
    utterance.rate = speechRate
    utterance.volume = speechVolume
    return utterance
  }

  return {
    speak(part, done) {
      let cancelled = false
      cancelCurrent = () => (cancelled = true)
      void voices.load().then(() => {
        if (cancelled) return
        const utterance = utter(part)
        if (!utterance) return done()
        const limit = LONGEST_MS.start + part.text.length * LONGEST_MS.perCharacter
        const watchdog = setTimeout(() => {
          speechSynthesis.cancel()
          done()
        }, limit)
        cancelCurrent = () => {
          clearTimeout(watchdog)
          speechSynthesis.cancel()
        }
        utterance.onend = utterance.onerror = () => {
          clearTimeout(watchdog)
          done()
        }
        speechSynthesis.speak(utterance)
      })
    },
    cancel: () => cancelCurrent(),
  }
}
