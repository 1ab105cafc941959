import { readLines } from '../fetch'
import { readHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { CUSS, FREQUENCY, HUNSPELL, NAUGHTY_WORDS, WSPANISH } from '../sources'

export const es: Recipe = {
  frequency: FREQUENCY.es,
  commonest: 20000,
  dictionaries: [HUNSPELL.es, WSPANISH],
  blocklists: [NAUGHTY_WORDS, CUSS],
  licence: 'MPL-2.0',
  terms: 'They are under the MPL 2.0, one of the licences that the dictionary offers.',
  licenceTexts: ['MPL-2.0'],
  read() {
    const { entries, forms } = readHunspell(HUNSPELL.es)
    const headwords = readLines(WSPANISH, 'usr/share/dict/spanish').filter(isLowerCase)
    // An entry without flags is a small word or an irregular form.
    const stems = entries.filter(({ flags }) => flags.length > 0).map(({ stem }) => stem)
    return {
      baseForms: inBoth(stems, headwords),
      forms: [...forms, ...headwords],
    }
  },
}
