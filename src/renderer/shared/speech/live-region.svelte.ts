import { plainText, type Sentence } from '../../../core/text/speech'

/** A screen reader drops waiting messages when the focus moves, so the focus goes first. */
const SETTLE_MS = 120
/** A text that is replaced sooner, as by news that had to be fetched, may never reach the reader. */
const STAY_MS = 1000
const NO_BREAK_SPACE = '\u00a0'

/** The text of the window's one live region. Sentences that come close together go out as one. */
export class LiveRegion {
  text = $state('')
  #waiting: Sentence[] = []
  #staysUntil = 0
  #timer: ReturnType<typeof setTimeout> | undefined

  add(sentences: Sentence[]): void {
    if (sentences.length === 0) return
    // A later sentence overtakes the echo of a key, which the screen reader has spoken itself.
    this.#waiting = [...this.#waiting.filter(({ weight }) => weight !== 'echo'), ...sentences]
    clearTimeout(this.#timer)
    const wait = Math.max(SETTLE_MS, this.#staysUntil - performance.now())
    this.#timer = setTimeout(() => this.#write(), wait)
  }

  /** The answer to the player's next action need not wait for the text that is there. */
  release(): void {
    this.#staysUntil = 0
  }

  clear(): void {
    clearTimeout(this.#timer)
    this.#waiting = []
    this.text = ''
  }

  #write(): void {
    const text = plainText(this.#waiting)
    this.#waiting = []
    this.#staysUntil = performance.now() + STAY_MS
    // Orca does not read a message that equals the one before it.
    this.text = text === this.text ? text + NO_BREAK_SPACE : text
  }
}
