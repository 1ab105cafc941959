import { readdirSync } from 'node:fs'
import { pathIn, readLines } from '../fetch'
import { readSenses } from '../meanings'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import { CUSS, FREQUENCY, NAUGHTY_WORDS, SCOWL, WORDNET } from '../sources'

const FOLDER = 'usr/share/dict/scowl'
const USUAL_SPELLINGS = /^(?:english|american|british|variant_1|british_variant_1)-words\.(\d+)$/
const ALL_SPELLINGS = /-words\.(\d+)$/
const SECRET_SIZE = 35
const GUESS_SIZE = 80

/** SCOWL grades its files by size: the larger the size, the rarer the words. */
function scowl(files: RegExp, largestSize: number): string[] {
  return readdirSync(pathIn(SCOWL, FOLDER))
    .filter((file) => Number(files.exec(file)?.[1]) <= largestSize)
    .flatMap((file) => readLines(SCOWL, `${FOLDER}/${file}`))
    .filter(isLowerCase)
}

function wordnet(...files: string[]): string[] {
  return files
    .flatMap((file) => readLines(WORDNET, `usr/share/wordnet/${file}`))
    .map((line) => line.split(' ')[0] ?? '')
}

export const en: Recipe = {
  frequency: FREQUENCY.en,
  commonest: 14000,
  dictionaries: [SCOWL, WORDNET],
  blocklists: [NAUGHTY_WORDS, CUSS],
  licence: 'HPND-sell-variant AND WordNet',
  terms: 'They may be used, changed and passed on, provided that this notice goes with them.',
  licenceTexts: [],
  senses: readSenses,
  read() {
    const lemmas = wordnet('index.noun', 'index.verb', 'index.adj', 'index.adv')
    const known = new Set(lemmas)
    const verbs = new Set(wordnet('index.verb'))
    const irregular = new Set(wordnet('noun.exc', 'verb.exc', 'adj.exc'))
    // WordNet also lists many plurals and participles in their own right.
    const isInflected = (word: string): boolean => {
      if (irregular.has(word)) return !verbs.has(word)
      if (/[^s]s$/.test(word)) return known.has(word.slice(0, -1))
      const stem = /^(.{2,})(?:ed|ing)$/.exec(word)?.[1]
      return stem !== undefined && !verbs.has(word) && (verbs.has(stem) || verbs.has(`${stem}e`))
    }
    return {
      baseForms: inBoth(scowl(USUAL_SPELLINGS, SECRET_SIZE), lemmas).filter(
        (word) => !isInflected(word),
      ),
      forms: scowl(ALL_SPELLINGS, GUESS_SIZE),
    }
  },
}
