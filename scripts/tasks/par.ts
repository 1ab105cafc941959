import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { ensureWasm } from '../build/wasm'
import { root } from '../setup/paths'
import { RECIPES } from '../words/languages'

/** The mean is then right to about a thirtieth of a guess. */
const SAMPLE = 4000

/** Writes the table of par for every game that needs nothing of the player's own. */
export default async function par(): Promise<void> {
  await ensureWasm()
  const { GAMES } = await import('../../src/core/game/games')
  const { hasPar, parKey } = await import('../../src/core/game/par')
  const { rulesOf } = await import('../../src/core/game/setup')
  const { meanGuesses } = await import('../../src/core/solver/par')
  const { listFile } = await import('../../src/core/words/schema')

  const table: Record<string, number> = {}
  for (const { id: game, family } of GAMES) {
    if (!hasPar({ game }) || family === 'custom') continue
    for (const language of family === 'words' ? Object.keys(RECIPES) : [undefined]) {
      for (const easyPins of [false, true]) {
        const setup = { game, language, easyPins }
        const rules = rulesOf(setup)
        if (rules.kind !== 'pins') continue
        const read = (kind: 'secrets' | 'guesses'): string[] => {
          const file = join(root, 'wordlists', language!, listFile(kind, rules.length))
          return (JSON.parse(readFileSync(file, 'utf8')) as { words: string[] }).words
        }
        const words = language ? { secrets: read('secrets'), guesses: read('guesses') } : undefined
        const mean = meanGuesses(rules, words, SAMPLE)
        console.log(`${parKey(setup)}: ${mean.toFixed(2)}`)
        table[parKey(setup)] = Math.ceil(mean)
      }
    }
  }
  writeFileSync(join(root, 'src/core/game/par.json'), `${JSON.stringify(table, null, 2)}\n`)
}
