import type { Translator } from '../../../../core/text/translator'
import type { Speech } from '../../../shared/speech/speech'
import { nameOf, partsOf } from './controls'
import { passagesOf, type Passage } from './passages'

/** In characters: enough for any question, and short of a whole help page. */
const INTRODUCTION = 400

/** A place in a dialog's text. The text is looked up anew at each step, since it may change. */
export class Reader {
  /** The passage that was read last. */
  #at = -1
  readonly #dialog: Element
  readonly #t: Translator
  readonly #speech: Speech

  constructor(dialog: Element, t: Translator, speech: Speech) {
    this.#dialog = dialog
    this.#t = t
    this.#speech = speech
  }

  /** The text that leads up to the first control. A close button may stand before it. */
  introduction(focused: Element): string[] {
    const passages = this.#passages()
    const first = passages.findIndex(({ isControl }) => !isControl)
    if (first < 0 || first > 1) return []
    const texts: string[] = []
    for (const { text, isControl } of passages.slice(first)) {
      if (isControl || texts.join('').length > INTRODUCTION) break
      texts.push(text)
    }
    this.#at = first + texts.length - 1
    // The focused control is read next, so reading on begins after it.
    const next = passages[this.#at + 1]
    if (next?.isControl && next.element === focused) this.#at++
    return texts
  }

  hasMoreText(): boolean {
    return this.#passages().some(({ isControl }, index) => index > this.#at && !isControl)
  }

  /** Reading goes on from wherever the focus has gone. */
  moveTo(focused: Element): void {
    const passages = this.#passages()
    const row = focused.closest('tr')
    const at = passages.findIndex(({ element }) => element === row || focused.contains(element))
    // A focused panel has yet to be read, whereas a control has just been.
    if (at >= 0) this.#at = row || passages[at]?.element === focused ? at : at - 1
  }

  step(by: -1 | 1): void {
    const passages = this.#passages()
    this.#at = Math.max(-1, Math.min(passages.length, this.#at + by))
    const passage = passages[this.#at]
    if (passage) this.#read(passage, this.#at)
    else this.#speech.speak(this.#t(by > 0 ? 'access.end' : 'access.start'))
  }

  /** From the top once the end has been reached. If it is cut short, the place is where it stopped. */
  readAll(): void {
    const passages = this.#passages()
    const from = this.#at + 1 < passages.length ? this.#at + 1 : 0
    passages.forEach((passage, at) => at >= from && this.#read(passage, at))
    this.#speech.speak(this.#t('access.end'))
  }

  #read({ element, text }: Passage, at: number): void {
    const language = element.closest<HTMLElement>('[lang]')?.lang || this.#t.language
    this.#speech.voice.add(partsOf(element, text, language), 'plain', () => {
      this.#at = at
      element.scrollIntoView({ block: 'nearest' })
    })
  }

  #passages(): Passage[] {
    const title = nameOf(this.#dialog)
    return passagesOf(this.#dialog, this.#t).filter(({ text }) => text !== title)
  }
}
