// Rebuilds wordlists/ from the pinned sources: npm run words [-- LANGUAGE…]
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import {
  DESCRIPTIONS_FILE,
  listFile,
  SHIPPED_LENGTH,
  type WordList,
} from '../../src/core/words/schema'
import { spell } from '../../src/core/words/spelling'
import { readBlocklist } from './blocklists'
import { dailyOrder, replaceDenied } from './daily'
import { readJson } from './fetch'
import { RECIPES } from './languages'
import { chooseMeanings } from './meanings'
import { noticeFor } from './notice'
import type { Recipe } from './recipe'
import { selectWords } from './select'
import { readVerdicts } from './verdicts'

function sizes(words: string[]): string {
  const counts = []
  for (let length = SHIPPED_LENGTH.min; length <= SHIPPED_LENGTH.max; length++) {
    counts.push(words.filter((word) => word.length === length).length)
  }
  return counts.join(' / ')
}

/** One line to a secret, which JSON.stringify cannot do. */
function descriptionsText(
  language: string,
  secrets: Map<string, string>,
  meanings?: Map<string, string>,
): string {
  const lines = [...secrets].map(([word, written]) => {
    const entry = [written, meanings?.get(written)].filter(Boolean)
    return `"${word}": ${JSON.stringify(entry)}`
  })
  return `{ "format": 1, "language": "${language}", "words": {\n${lines.join(',\n')}\n} }\n`
}

async function build(language: string, recipe: Recipe): Promise<void> {
  const folder = join(import.meta.dirname, '..', '..', 'wordlists', language)
  const verdicts = (file: string): string[] => readVerdicts(join(folder, file))
  const blocklists: string[][] = []
  for (const source of recipe.blocklists) blocklists.push(await readBlocklist(source, language))
  const { baseForms, forms } = recipe.read()
  const frequent = readJson<string[]>(recipe.frequency, 'src/commonWords.json')
  const { secrets, guesses } = selectWords({
    language,
    notInSecrets: recipe.notInSecrets,
    baseForms,
    forms: [...forms, ...verdicts('extra.txt')],
    frequent: frequent.slice(0, recipe.commonest),
    blocked: blocklists.flat(),
    denied: verdicts('deny.txt'),
    allowed: verdicts('allow.txt'),
  })
  const senses = recipe.senses?.(new Set(secrets.values()))
  const meanings = senses && chooseMeanings(senses, verdicts('senses.txt'))
  const notice = noticeFor(language, recipe)

  const write = (file: string, words: string[]): void => {
    const text = JSON.stringify({ format: 1, language, words }, null, 2)
    writeFileSync(join(folder, file), `${text}\n`)
  }
  const fileOf = (word: string): string => listFile('guesses', word.length)
  for (const file of new Set(guesses.map(fileOf))) {
    write(
      file,
      guesses.filter((word) => fileOf(word) === file),
    )
  }
  const words = [...secrets.keys()]
  write('secrets.json', words)
  writeFileSync(join(folder, DESCRIPTIONS_FILE), descriptionsText(language, secrets, meanings))
  const daily = join(folder, 'daily.json')
  const frozen = existsSync(daily) && (JSON.parse(readFileSync(daily, 'utf8')) as WordList).words
  const order = dailyOrder(words, language)
  const denied = new Set(verdicts('deny.txt').map((word) => spell(word, language)))
  write('daily.json', frozen ? replaceDenied(frozen, denied, order) : order)
  writeFileSync(join(folder, 'NOTICE'), notice)
  console.log(`${language}: secrets ${sizes(words)}, guesses ${sizes(guesses)}`)
}

const asked = process.argv.slice(2)
try {
  const unknown = asked.find((language) => !Object.hasOwn(RECIPES, language))
  if (unknown !== undefined) {
    throw new Error(`No recipe for "${unknown}". Choose from ${Object.keys(RECIPES).join(', ')}.`)
  }
  for (const [language, recipe] of Object.entries(RECIPES)) {
    if (asked.length === 0 || asked.includes(language)) await build(language, recipe)
  }
} catch (error) {
  if (!(error instanceof Error)) throw error
  console.error(error.message)
  if (error.cause instanceof Error) console.error(error.cause.message)
  process.exitCode = 1
}
