/** A stretch of speech in one language. */
export interface Part {
  text: string
  language: string
}

/** A sentence in parts, so that a word can be spoken in the language of the secret. */
export type Sentence = Part[]

export function plainText(sentence: Sentence): string {
  return sentence.map(({ text }) => text).join('')
}

/** Holds a part's place while a message is formatted. No message or name contains it. */
const SLOT = '\u0000'

/** Puts `inner` into the sentence that `write` makes, wherever its language has the place for it. */
export function embed(language: string, write: (slot: string) => string, inner: Part): Sentence {
  if (inner.language === language) return [{ text: write(inner.text), language }]
  return write(SLOT)
    .split(SLOT)
    .flatMap((text, index) => [...(index > 0 ? [inner] : []), { text, language }])
    .filter(({ text }) => text !== '')
}
