import { readLines } from '../fetch'
import { readHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { CUSS, FRENCH_BADWORDS, FREQUENCY, HUNSPELL, LEFFF, NAUGHTY_WORDS } from '../sources'

const CONTENT_WORDS = ['nc', 'adj', 'v', 'adv']

export const fr: Recipe = {
  frequency: FREQUENCY.fr,
  commonest: 20000,
  dictionaries: [LEFFF, HUNSPELL.fr],
  blocklists: [NAUGHTY_WORDS, CUSS, FRENCH_BADWORDS],
  terms:
    'The words are under the MPL 2.0. The choice of secrets draws on the Lefff, and is also under the LGPL-LR.',
  licenceTexts: ['MPL-2.0'],
  read() {
    const { forms } = readHunspell(HUNSPELL.fr)
    const lemmas = readLines(LEFFF, 'src/lefff-3.4.mlex/lefff-3.4.mlex')
      .map((line) => line.split('\t'))
      .filter(([form, kind = '', lemma]) => form === lemma && CONTENT_WORDS.includes(kind))
      .map(([form = '']) => form)
    return { baseForms: inBoth(lemmas.filter(isLowerCase), forms), forms }
  },
}
