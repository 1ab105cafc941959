import { plainText, type Sentence } from '../../../core/text/speech'

/** A screen reader drops waiting messages when the focus moves, so the focus goes first. */
const SETTLE_MS = 120
const NO_BREAK_SPACE = '\u00a0'

/** The text of the window's one live region. Sentences that come close together go out as one. */
export class LiveRegion {
  text = $state('')
  #waiting: Sentence[] = []
  #timer: ReturnType<typeof setTimeout> | undefined

  add(sentences: Sentence[]): void {
    if (sentences.length === 0) return
    // A later sentence overtakes the echo of a key, which the screen reader has spoken itself.
    this.#waiting = [...this.#waiting.filter(({ weight }) => weight !== 'echo'), ...sentences]
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => this.#write(), SETTLE_MS)
  }

  clear(): void {
    clearTimeout(this.#timer)
    this.#waiting = []
    this.text = ''
  }

  #write(): void {
    const text = plainText(this.#waiting)
    this.#waiting = []
    // Orca does not read a message that equals the one before it.
    this.text = text === this.text ? text + NO_BREAK_SPACE : text
  }
}
