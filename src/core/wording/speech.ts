/** A stretch of speech in one language. */
export interface Part {
  text: string
  language: string
}

/** `kept` is always heard to its end. An `echo` of a key also waits for the echoes before it. */
export type Weight = 'kept' | 'plain' | 'echo'

/** In parts, so that a word can be spoken in the language of the secret. */
export interface Sentence {
  parts: Part[]
  weight: Weight
}

/** Holds a word's place while a message is formatted. No message or name contains it. */
const SLOT = '\u0000'

/** Puts `word` into the text that `write` makes, wherever its language has the place for it. */
export function embed(language: string, write: (word: string) => string, word: Part): Part[] {
  if (word.language === language) return [{ text: write(word.text), language }]
  return write(SLOT)
    .split(SLOT)
    .flatMap((text, index) => [...(index > 0 ? [word] : []), { text, language }])
    .filter(({ text }) => text !== '')
}

/** Sentences as one text, with a full stop wherever a screen reader needs one to pause. */
export function plainText(sentences: Sentence[]): string {
  return sentences
    .map(({ parts }) => parts.map(({ text }) => text).join(''))
    .reduce((all, text) => (all ? `${all}${/[.!?]$/.test(all) ? '' : '.'} ${text}` : text), '')
}
