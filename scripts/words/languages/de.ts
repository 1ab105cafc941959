import { readJson, readLines } from '../fetch'
import { parseHunspell } from '../hunspell'
import { inBoth, isLowerCase, type Recipe } from '../recipe'
import {
  FRAMI,
  FREQUENCY,
  GERMAN_ADJECTIVES,
  GERMAN_NOUNS,
  GERMAN_VERBS,
  NAUGHTY_WORDS,
  WNGERMAN,
} from '../sources'

type Inflections = string | string[] | boolean | null | { [feature: string]: Inflections }

function formsIn(table: Inflections): string[] {
  if (table !== null && typeof table === 'object') return Object.values(table).flatMap(formsIn)
  return typeof table === 'string' ? [table] : []
}

/** Nouns have a capital; a second one marks an abbreviation. */
const isWord = (word: string): boolean => isLowerCase(word.slice(1))

/** A capital and a flag for a plural in -e, -en, -er or -n, which few names have. */
const NOUN = /^\p{Lu}\p{Ll}+\/\w*[EPpRNQqF]/u

/** The larger spelling dictionary, in lower case. */
function framiForms(): string[] {
  const read = (kind: string): string[] =>
    readLines(FRAMI, `usr/share/hunspell/de_DE_frami.${kind}`, 'latin1')
  const dic = read('dic').map((line) =>
    NOUN.test(line) ? line.charAt(0).toLowerCase() + line.slice(1) : line,
  )
  return parseHunspell(read('aff'), dic).forms
}

export const de: Recipe = {
  frequency: FREQUENCY.de,
  commonest: 22000,
  dictionaries: [GERMAN_NOUNS, GERMAN_VERBS, GERMAN_ADJECTIVES, WNGERMAN, FRAMI],
  blocklists: [NAUGHTY_WORDS],
  licence: 'GPL-3.0-only',
  terms: 'They are under the GNU GPL, version 3, which both CC BY-SA 4.0 and GPL 2 or later allow.',
  licenceTexts: ['GPL-3'],
  notInSecrets: /[äöüß]/i,
  read() {
    const verbs = readJson<Record<string, { PA2?: string[] }>>(GERMAN_VERBS, 'dist/verbs.json')
    const tables: Record<string, Inflections>[] = [
      readJson<Record<string, Inflections>>(GERMAN_NOUNS, 'dist/words.json'),
      verbs,
      readJson<Record<string, Inflections>>(GERMAN_ADJECTIVES, 'dist/adjectives.json'),
    ]
    const lemmas = tables.flatMap((table) => Object.keys(table)).filter(isWord)
    const spelled = readLines(WNGERMAN, 'usr/share/dict/ngerman').filter(isWord)
    // Only the spelling list has the small words and some nouns, but it has first names too.
    const names = new Set(readJson<string[]>(FREQUENCY.de, 'src/firstnames.json'))
    const unnamed = spelled.filter((word) => isLowerCase(word) || !names.has(word.toLowerCase()))
    // The table of adjectives has the past participles too.
    const participles = new Set(Object.values(verbs).flatMap(({ PA2 = [] }) => PA2))
    const isBaseForm = (word: string): boolean =>
      !participles.has(word) || Object.hasOwn(verbs, word)
    return {
      baseForms: inBoth(lemmas.filter(isBaseForm), spelled),
      forms: [...lemmas, ...tables.flatMap(formsIn).filter(isWord), ...unnamed, ...framiForms()],
    }
  },
}
