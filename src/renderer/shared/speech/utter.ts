/** Some voices never report an end. This is far slower than any of them speaks. */
const LONGEST_MS = { start: 5000, perCharacter: 300 }
const ATTEMPTS = 2

/**
 * Sees one utterance through, and calls `done` however it ends. One that fails before it has begun
 * is made and tried again. Returns the function that breaks it off, after which `done` is not called.
 */
export function utter(make: () => SpeechSynthesisUtterance, done: () => void): () => void {
  let release = (): void => {}

  function attempt(count: number): void {
    const utterance = make()
    let hasBegun = false
    const limit = LONGEST_MS.start + utterance.text.length * LONGEST_MS.perCharacter
    const watchdog = setTimeout(fail, limit)
    release = () => {
      clearTimeout(watchdog)
      utterance.onstart = utterance.onend = utterance.onerror = null
    }

    function fail(): void {
      breakOff()
      if (hasBegun || count === ATTEMPTS) done()
      else attempt(count + 1)
    }

    utterance.onstart = () => (hasBegun = true)
    utterance.onend = () => {
      release()
      done()
    }
    utterance.onerror = fail
    speechSynthesis.speak(utterance)
  }

  // Also due after an error: when speech-dispatcher cuts a sentence, as it does for a screen
  // reader's, Chromium takes the voice to be busy until it is cancelled.
  function breakOff(): void {
    release()
    speechSynthesis.cancel()
  }

  attempt(1)
  return breakOff
}
