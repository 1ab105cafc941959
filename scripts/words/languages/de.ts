import { readJson, readLines } from '../fetch'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import {
  FREQUENCY,
  GERMAN_ADJECTIVES,
  GERMAN_NOUNS,
  GERMAN_VERBS,
  NAUGHTY_WORDS,
  WNGERMAN,
} from '../sources'

type Inflections = string | boolean | null | { [feature: string]: Inflections }

function formsIn(table: Inflections): string[] {
  if (table !== null && typeof table === 'object') return Object.values(table).flatMap(formsIn)
  return typeof table === 'string' ? [table] : []
}

/** Nouns have a capital; a second one marks an abbreviation. */
const isWord = (word: string): boolean => isLowerCase(word.slice(1))

export const de: Recipe = {
  frequency: FREQUENCY.de,
  commonest: 22000,
  dictionaries: [GERMAN_NOUNS, GERMAN_VERBS, GERMAN_ADJECTIVES, WNGERMAN],
  blocklists: [NAUGHTY_WORDS],
  terms: 'They are under the GNU GPL, version 3, which both CC BY-SA 4.0 and GPL 2 or later allow.',
  licenceTexts: ['GPL-3'],
  notInSecrets: /[äöüß]/,
  read() {
    const tables = [
      readJson<Record<string, Inflections>>(GERMAN_NOUNS, 'dist/words.json'),
      readJson<Record<string, Inflections>>(GERMAN_VERBS, 'dist/verbs.json'),
      readJson<Record<string, Inflections>>(GERMAN_ADJECTIVES, 'dist/adjectives.json'),
    ]
    const lemmas = tables.flatMap((table) => Object.keys(table)).filter(isWord)
    const spelled = readLines(WNGERMAN, 'usr/share/dict/ngerman').filter(isWord)
    // Only the spelling list has the small words and some nouns, but it has first names too.
    const names = new Set(readJson<string[]>(FREQUENCY.de, 'src/firstnames.json'))
    const unnamed = spelled.filter((word) => isLowerCase(word) || !names.has(word.toLowerCase()))
    return {
      baseForms: inBoth(lemmas, spelled).map((word) => word.toLowerCase()),
      forms: [...lemmas, ...tables.flatMap(formsIn).filter(isWord), ...unnamed],
    }
  },
}
