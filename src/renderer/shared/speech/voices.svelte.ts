import { voicesFor } from './voice-choice'

/** Linux takes two seconds to list its voices, and much longer on a busy machine. */
const PATIENCE_MS = 8000

/** The system's voices. Asking for them starts its speech service, so nothing does before `load`. */
export class Voices {
  /** Leaves `missing` again if voices turn up late. */
  state = $state<'unasked' | 'loading' | 'ready' | 'missing'>('unasked')
  #all = $state.raw<SpeechSynthesisVoice[]>([])
  #byLanguage: Record<string, SpeechSynthesisVoice[]> = {}
  #loaded: Promise<void> | undefined

  /** Settles once there are voices, or there is no more hope of any. */
  load(): Promise<void> {
    return (this.#loaded ??= new Promise((resolve) => {
      this.state = 'loading'
      const giveUp = (): void => {
        this.state = 'missing'
        resolve()
      }
      const patience = setTimeout(giveUp, PATIENCE_MS)
      const read = (): void => {
        const all = speechSynthesis.getVoices()
        if (all.length === 0) return
        clearTimeout(patience)
        this.#byLanguage = {}
        this.#all = all
        this.state = 'ready'
        resolve()
      }
      // Chromium answers at once with an empty list, and again once it has tried the service.
      let answers = 0
      speechSynthesis.addEventListener('voiceschanged', () => {
        read()
        if (++answers > 1 && this.state === 'loading') giveUp()
      })
      read()
    }))
  }

  of(language: string): SpeechSynthesisVoice[] {
    const all = this.#all
    return (this.#byLanguage[language] ??= voicesFor(all, language, navigator.languages))
  }

  /** The voice of that name, or else the language's best. */
  pick(language: string, name: string | undefined): SpeechSynthesisVoice | undefined {
    const voices = this.of(language)
    return voices.find((voice) => voice.name === name) ?? voices[0]
  }
}
