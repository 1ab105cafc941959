// Rebuilds wordlists/ from the pinned sources: npm run words [-- LANGUAGE…]
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { readBlocklist } from './blocklists'
import { dailyOrder } from './daily'
import { readJson } from './fetch'
import { RECIPES } from './languages'
import { noticeFor } from './notice'
import type { Recipe } from './recipe'
import { selectWords } from './select'
import { readVerdicts } from './verdicts'

function sizes(words: string[]): string {
  return [3, 4, 5, 6].map((n) => words.filter((word) => word.length === n).length).join(' / ')
}

async function build(language: string, recipe: Recipe): Promise<void> {
  const folder = join(import.meta.dirname, '..', '..', 'wordlists', language)
  const blocklists: string[][] = []
  for (const source of recipe.blocklists) blocklists.push(await readBlocklist(source, language))
  const { secrets, guesses } = selectWords({
    ...recipe.read(),
    language,
    notInSecrets: recipe.notInSecrets,
    frequent: readJson<string[]>(recipe.frequency, 'src/commonWords.json').slice(
      0,
      recipe.commonest,
    ),
    blocked: blocklists.flat(),
    denied: readVerdicts(join(folder, 'deny.txt')),
    allowed: readVerdicts(join(folder, 'allow.txt')),
  })
  const notice = noticeFor(language, recipe)

  const writeList = (file: string, words: string[]): void => {
    writeFileSync(
      join(folder, file),
      `${JSON.stringify({ format: 1, language, words }, null, 2)}\n`,
    )
  }
  mkdirSync(folder, { recursive: true })
  writeList('secrets.json', secrets)
  writeList('guesses.json', guesses)
  // Frozen once written: a day's secret must be the same in every version.
  if (!existsSync(join(folder, 'daily.json')))
    writeList('daily.json', dailyOrder(secrets, language))
  writeFileSync(join(folder, 'NOTICE'), notice)
  console.log(`${language}: secrets ${sizes(secrets)}, guesses ${sizes(guesses)}`)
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
