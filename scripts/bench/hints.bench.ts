import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Code } from '../../src/core/game/clue'
import { customRules } from '../../src/core/game/custom'
import { drawSecret } from '../../src/core/game/draw'
import { gameOf } from '../../src/core/game/games'
import { seededRandom } from '../../src/core/game/random'
import type { Row } from '../../src/core/game/round'
import { clueFor, type PinRules } from '../../src/core/game/rules'
import { hintFor, whyNot } from '../../src/core/reasoning/hint'
import type { Fact } from '../../src/core/reasoning/known'
import { makePuzzle } from '../../src/core/reasoning/puzzle'
import { root } from '../setup/paths'
import { median, ownTime, report } from './report'

const GAMES_PLAYED = 4
const PUZZLES = 20
/** Hints that are asked for between two rows. The last ones are the hardest to find. */
const HINTS_A_ROW = 6
const USUAL_MS = 200
const LARGEST_MS = 500
const random = seededRandom(1)

const rulesOf = (game: string): PinRules => gameOf(game).rules as PinRules
const { words } = JSON.parse(readFileSync(join(root, 'wordlists/en/secrets.json'), 'utf8')) as {
  words: string[]
}

/** No list is shipped for the longest words, so two words stand in for one. */
function drawWord(length: number): Code {
  const fitting = words.filter((word) => word.length === length)
  return fitting[random(fitting.length || 1)] ?? drawWord(length - 5) + drawWord(5)
}

/** Adds the facts that it is given to `told`, and gives the time of each hint. */
function ask(rules: PinRules, rows: Row[], told: Fact[], most: number): number[] {
  const times: number[] = []
  while (times.length < most) {
    const { value, ms } = ownTime(() => hintFor({ rules, rows, noted: [], told, guessed: true }))
    times.push(ms)
    if (!value) break
    told.push(...value.steps.flatMap(({ facts }) => facts))
  }
  return times
}

/** Blind guesses leave most to reason about. Each is also put to the clue check. */
function games(rules: PinRules, length: number): number[] {
  const draw = (): Code =>
    rules.symbols === 'letters' ? drawWord(rules.length) : drawSecret(rules, random)
  return Array.from({ length: GAMES_PLAYED }, () => {
    const secret = draw()
    const rows: Row[] = []
    const told: Fact[] = []
    return Array.from({ length }, draw).flatMap((guess) => {
      const check = ownTime(() => whyNot(rules, rows, guess)).ms
      rows.push({ guess, clue: clueFor(rules, secret, guess) })
      return [check, ...ask(rules, rows, told, HINTS_A_ROW)]
    })
  }).flat()
}

function puzzles(rules: PinRules): number[] {
  return Array.from({ length: PUZZLES }, (_, count) =>
    ask(rules, makePuzzle(rules, 1 + (count % 4), random).rows, [], Infinity),
  ).flat()
}

function judge(name: string, times: number[], limitMs: number): void {
  const slowest = Math.max(...times)
  report(
    `${times.length} hints, ${name}: ${median(times).toFixed(0)} ms at the median, ` +
      `${slowest.toFixed(0)} ms at worst (at most ${limitMs} ms)`,
    slowest <= limitMs,
  )
}

for (const game of ['colours-classic', 'bulls-classic', 'colours-super', 'words-4', 'words-5']) {
  judge(game, games(rulesOf(game), 12), USUAL_MS)
}
for (const game of ['puzzle-colours', 'puzzle-super', 'puzzle-lock', 'puzzle-bulls']) {
  judge(game, puzzles(rulesOf(game)), USUAL_MS)
}
for (const game of ['colours-classic', 'words-5', 'words-12']) {
  judge(`${game} with easy pins`, games({ ...rulesOf(game), easyPins: true }, 8), USUAL_MS)
}
const largest = customRules({ symbols: 'digits', length: 6, count: 10, repeats: true, tries: null })
judge('6 places of 10 symbols', games(largest, 12), LARGEST_MS)
for (const game of ['words-6', 'words-8', 'words-12']) {
  judge(game, games(rulesOf(game), 24), LARGEST_MS)
}
