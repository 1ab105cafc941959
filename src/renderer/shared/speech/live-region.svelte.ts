import { plainText, type Sentence } from '../../../core/wording/speech'

/** A screen reader drops waiting messages when the focus moves, so the focus goes first. */
const SETTLE_MS = 120
const LONGEST_HOLD_MS = 2000
const NO_BREAK_SPACE = '\u00a0'

/** The text of the window's one live region. Sentences that come close together go out as one. */
export class LiveRegion {
  text = $state('')
  #waiting: Sentence[] = []
  #holds: unknown[] = []
  #timer: ReturnType<typeof setTimeout> | undefined

  /** More is about to be said. */
  get isHeld(): boolean {
    return this.#holds.length > 0
  }

  add(sentences: Sentence[]): void {
    if (sentences.length === 0) return
    // A later sentence overtakes the echo of a key, which the screen reader has spoken itself.
    this.#waiting = [...this.#waiting.filter(({ weight }) => weight !== 'echo'), ...sentences]
    this.#writeSoon()
  }

  /**
   * Keeps the waiting sentences back until the function that it gives is called. A screen reader
   * that lags reads only the latest text, so a second one would take the place of the first.
   */
  hold(): () => void {
    const release = (): void => {
      clearTimeout(limit)
      if (!this.#holds.includes(limit)) return
      this.#holds = this.#holds.filter((hold) => hold !== limit)
      this.#writeSoon()
    }
    const limit = setTimeout(release, LONGEST_HOLD_MS)
    this.#holds.push(limit)
    return release
  }

  clear(): void {
    clearTimeout(this.#timer)
    this.#waiting = []
    this.text = ''
  }

  #writeSoon(): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#write(), SETTLE_MS)
  }

  #write(): void {
    if (this.isHeld || this.#waiting.length === 0) return
    const text = plainText(this.#waiting)
    this.#waiting = []
    // Orca does not read a message that equals the one before it.
    this.text = text === this.text ? text + NO_BREAK_SPACE : text
  }
}
