import type { Settings } from '../../../core/settings'
import type { Speaker } from './speech-queue'
import { rateFor, systemOf } from './system'
import { utter } from './utter'
import type { Voices } from './voices.svelte'

/** The system's voices, as the settings have them at the moment that each part begins. */
export function systemVoice(
  voices: Voices,
  settings: () => Settings,
  windowLanguage: () => string,
): Speaker {
  let cancelCurrent = (): void => {}

  function utteranceOf(words: string, language: string): SpeechSynthesisUtterance {
    const { voices: chosen, speechRate, speechVolume } = settings()
    const voice = [language, windowLanguage(), 'en']
      .map((wanted) => voices.pick(wanted, chosen[wanted]))
      .find(Boolean)
    const utterance = new SpeechSynthesisUtterance(words)
    if (voice) utterance.voice = voice
    utterance.lang = voice?.lang ?? language
    utterance.rate = rateFor(speechRate, systemOf(navigator.platform))
    utterance.volume = speechVolume
    return utterance
  }

  return {
    speak({ text, language }, done) {
      let cancelled = false
      cancelCurrent = () => (cancelled = true)
      // The words after a foreign one begin with a comma, which some voices would name.
      const words = text.replace(/^[,.:;]\s+/, '')
      void voices.load().then(() => {
        if (cancelled) return
        if (words.trim() === '') return done()
        cancelCurrent = utter(() => utteranceOf(words, language), done)
      })
    },
    cancel: () => cancelCurrent(),
  }
}
