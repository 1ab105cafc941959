import { readJson } from '../fetch'
import { readHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { CUSS, FREQUENCY, HUNSPELL, ITALIAN_NOUNS, NAUGHTY_WORDS } from '../sources'

/** The dictionary's flags for the three conjugations, and for an adjective's superlative. */
const VERB_OR_ADJECTIVE = /[ABCW]/

export const it: Recipe = {
  frequency: FREQUENCY.it,
  commonest: 20000,
  dictionaries: [ITALIAN_NOUNS, HUNSPELL.it],
  blocklists: [NAUGHTY_WORDS, CUSS],
  licence: 'GPL-3.0-only',
  terms:
    "They are under the GNU GPL, version 3, which Morph-it!'s GNU licence and CC BY-SA 4.0 allow.",
  licenceTexts: [],
  read() {
    const { entries, forms } = readHunspell(HUNSPELL.it)
    const nouns = Object.keys(readJson<object>(ITALIAN_NOUNS, 'dist/words.json')).filter(
      isLowerCase,
    )
    const others = entries
      .filter(({ flags }) => VERB_OR_ADJECTIVE.test(flags.join('')))
      .map(({ stem }) => stem)
    return { baseForms: [...inBoth(nouns, forms), ...others], forms: [...forms, ...nouns] }
  },
}
