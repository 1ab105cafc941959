import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { seededRandom } from '../../src/core/game/random'
import { clueFor, type PinRules } from '../../src/core/game/rules'
import { rulesOf } from '../../src/core/game/setup'
import { wordHintsFor } from '../../src/core/solver/word-hints'
import { listFile } from '../../src/core/words/schema'
import { root } from '../setup/paths'
import { RECIPES } from '../words/languages'
import { median, ownTime, report } from './report'

const SECRETS = 100
const LEAST_HINTED = 90
const MOST_MS = 200
const OPENING = ['CRANE', 'MOIST']

function measure(language: string, length: number, opening?: string[]): void {
  const read = (kind: 'secrets' | 'guesses'): string[] => {
    const file = join(root, 'wordlists', language, listFile(kind, length))
    const { words } = JSON.parse(readFileSync(file, 'utf8')) as { words: string[] }
    return words.filter((word) => word.length === length)
  }
  const words = { secrets: read('secrets'), guesses: read('guesses'), language }
  const rules = rulesOf({ game: `words-${length}`, language }) as PinRules
  const random = seededRandom(1)
  const draw = (): string => words.secrets[random(words.secrets.length)]!
  const asked = Array.from({ length: SECRETS }, draw).map((secret) => {
    const guesses = opening ?? [draw(), draw()]
    const rows = guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))
    return ownTime(() => wordHintsFor({ rules, rows, words, seen: [] }))
  })
  const hinted = asked.filter(({ value }) => value.length > 0).length
  const times = asked.map(({ ms }) => ms)
  const slowest = Math.max(...times)
  report(
    `${language}, ${length} letters: ${hinted} of ${SECRETS} secrets get a hint about words ` +
      `(at least ${LEAST_HINTED}), in ${median(times).toFixed(0)} ms at the median and ` +
      `${slowest.toFixed(0)} ms at worst (at most ${MOST_MS} ms)`,
    hinted >= LEAST_HINTED && slowest <= MOST_MS,
  )
}

for (const language of Object.keys(RECIPES)) {
  measure(language, 5, OPENING)
  measure(language, 8)
}
