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
  licence: 'BSD-3-Clause AND CC-BY-SA-4.0',
  terms:
    "The words are under OpenTaal's BSD 3-clause licence. The choice of secrets draws on FrequencyWords, and is under CC BY-SA 4.0.",
  licenceTexts: [],
  read() {
    const forms = readLines(WDUTCH, 'usr/share/dict/dutch').filter(isLowerCase)
    const stems = readHunspell(HUNSPELL.nl)
      .entries.filter(({ flags }) => flags.some((flag) => BASE_FORM.test(flag)))
      .map(({ stem }) => stem)
    return { baseForms: inBoth(stems, forms), forms }
  },
}
