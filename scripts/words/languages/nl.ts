import { readLines } from '../fetch'
import { readHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { FREQUENCY, HUNSPELL, NAUGHTY_WORDS, WDUTCH } from '../sources'

/** The dictionary's flags for a noun's plural (Z), an adjective's endings (A) and an infinitive. */
const BASE_FORM = /^(?:Z.|A.|Vi)$/

export const nl: Recipe = {
  frequency: FREQUENCY.nl,
  commonest: 16000,
  dictionaries: [HUNSPELL.nl, WDUTCH],
  blocklists: [NAUGHTY_WORDS],
  terms: "They are under OpenTaal's BSD 3-clause licence.",
  licenceTexts: [],
  read() {
    const forms = readLines(WDUTCH, 'usr/share/dict/dutch').filter(isLowerCase)
    const stems = readHunspell(HUNSPELL.nl)
      .entries.filter(({ flags }) => flags.some((flag) => BASE_FORM.test(flag)))
      .map(({ stem }) => stem)
    return { baseForms: inBoth(stems, forms), forms }
  },
}
