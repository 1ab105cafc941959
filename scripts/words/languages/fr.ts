import { readLines } from '../fetch'
import { readHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { CUSS, FRENCH_BADWORDS, FREQUENCY, HUNSPELL, HUNSPELL_FR, NAUGHTY_WORDS } from '../sources'

/** The dictionary's tags for a noun, an adjective, an adverb and an infinitive. */
const CONTENT_WORD = / po:(?:nom|adj|adv|v[0-3]\S+)(?: |$)/
/** Its tags for a small word, a plural, and a form of another entry. */
const NO_BASE_FORM = / (?:po:mg|is:pl|st:)/

export const fr: Recipe = {
  frequency: FREQUENCY.fr,
  commonest: 20000,
  dictionaries: [HUNSPELL.fr, HUNSPELL_FR],
  blocklists: [NAUGHTY_WORDS, CUSS, FRENCH_BADWORDS],
  licence: 'MPL-2.0',
  terms: 'They are under the MPL 2.0.',
  licenceTexts: ['MPL-2.0'],
  read() {
    const { forms } = readHunspell(HUNSPELL.fr)
    const lemmas = readLines(HUNSPELL_FR, 'usr/share/hunspell/fr.dic')
      .filter((line) => CONTENT_WORD.test(line) && !NO_BASE_FORM.test(line))
      .map((line) => line.split(/[/ ]/)[0] ?? '')
    return { baseForms: inBoth(lemmas.filter(isLowerCase), forms), forms }
  },
}
