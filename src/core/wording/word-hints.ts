import type { WordHint } from '../solver/word-hints'
import type { Translator } from '../text/translator'

export function wordHintText(t: Translator, hint: WordHint): string {
  if (hint.kind === 'try') {
    const [[one, other], [withOne, withOther]] = [hint.letters, hint.counts]
    return t(hint.vowels ? 'hint.words.tryVowels' : 'hint.words.try', {
      one,
      other,
      withOne,
      withOther,
    })
  }
  const { trait, count, of } = hint
  const { is, letter = '' } = trait
  const values = { trait: is, letter, field: 'field' in trait ? trait.field + 1 : 0, count, of }
  return t(
    count === 0 ? 'hint.words.none' : of === 1 ? 'hint.words.only' : 'hint.words.share',
    values,
  )
}
