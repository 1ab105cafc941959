import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scoreGuess, type Code } from '../../src/core/game/clue'
import { customRules } from '../../src/core/game/custom'
import { drawSecret } from '../../src/core/game/draw'
import { gameOf } from '../../src/core/game/games'
import { seededRandom } from '../../src/core/game/random'
import type { Row } from '../../src/core/game/round'
import { clueFor, type PinRules } from '../../src/core/game/rules'
import { BITS_LEFT } from '../../src/core/solver/best-guess'
import { allGuesses } from '../../src/core/solver/codes'
import { weigh } from '../../src/core/solver/engine'
import { codeAt, pack } from '../../src/core/solver/packed'
import type { Words } from '../../src/core/solver/position'
import { QUESTIONS } from '../../src/core/questions'
import { root } from '../setup/paths'
import { median, report } from './report'

const SECRETS_SCORED = 5000
const PLAIN_STEP = 163
const SCORING_TURNS = 15
const GAMES_PLAYED = 12
const LARGEST = customRules({ symbols: 'digits', length: 6, count: 10, repeats: true, tries: null })
const random = seededRandom(1)

const rulesOf = (game: string): PinRules => gameOf(game).rules as PinRules

/** Processor time is given too, since it changes less on a busy machine. */
function time<T>(work: () => T): { value: T; ms: number; cpuMs: number } {
  const [start, cpu] = [performance.now(), process.cpuUsage()]
  const value = work()
  const { user, system } = process.cpuUsage(cpu)
  return { value, ms: performance.now() - start, cpuMs: (user + system) / 1000 }
}

/**
 * Each scorer weighs guesses of colours-super by the clues that random secrets give them. The plain
 * one is given an even sample of the guesses. They take turns, and the median turn counts.
 */
function scoring(): void {
  const rules = rulesOf('colours-super')
  const secrets = Array.from({ length: SECRETS_SCORED }, () => drawSecret(rules, random))
  const packed = pack(rules, secrets)
  const guesses = allGuesses(rules)
  const sample = [...Array(guesses.count).keys()].filter((index) => index % PLAIN_STEP === 0)

  function weighPlainly(index: number): number {
    const guess = codeAt(rules, guesses, index)
    const sizes = new Int32Array(6 * rules.length + 1)
    for (const secret of secrets) {
      const { black, white } = scoreGuess(secret, guess)
      sizes[6 * black + white]!++
    }
    const wins = BITS_LEFT.win * sizes.at(-1)!
    return sizes.slice(0, -1).reduce((sum, size) => sum + (size && BITS_LEFT.part(size)), wins)
  }

  const turns = Array.from({ length: SCORING_TURNS }, () => {
    const plain = time(() => sample.map(weighPlainly))
    const tuned = time(() => weigh(rules, packed, guesses, BITS_LEFT))
    if (sample.some((index, at) => tuned.value[index] !== plain.value[at])) {
      throw new Error('The scorers disagree')
    }
    return { plain: sample.length / plain.cpuMs, tuned: guesses.count / tuned.cpuMs }
  })
  const ratio = median(turns.map(({ plain, tuned }) => tuned / plain))
  const speed = (median(turns.map(({ tuned }) => tuned)) * SECRETS_SCORED) / 1000
  report(
    `the scorer: ${speed.toFixed(0)} million pairs a processor second, ` +
      `${ratio.toFixed(0)}× the plain one (at least 250×)`,
    ratio >= 250,
  )
}

function englishWords(length: number): Words {
  const read = (kind: string): string[] => {
    const text = readFileSync(join(root, 'wordlists/en', `${kind}.json`), 'utf8')
    return (JSON.parse(text) as { words: string[] }).words.filter((word) => word.length === length)
  }
  return { secrets: read('secrets'), guesses: read('guesses') }
}

/** Asks for the best guess at every row: half the games follow it, and half guess blindly. */
function hints(name: string, rules: PinRules, limitMs: number, exactFrom = Infinity): void {
  const words = rules.symbols === 'letters' ? englishWords(rules.length) : undefined
  const draw = (): Code => words?.secrets[random(words.secrets.length)] ?? drawSecret(rules, random)
  const slowest = { ms: 0, cpuMs: 0 }
  let lastEstimate = 0
  for (let game = 0; game < GAMES_PLAYED; game++) {
    const secret = draw()
    const rows: Row[] = []
    while (rows.length < 20 && rows.at(-1)?.guess !== secret) {
      // The worker gets a copy, too.
      const { value, ms, cpuMs } = time(() =>
        QUESTIONS.advice(structuredClone({ rules, rows, words })),
      )
      slowest.ms = Math.max(slowest.ms, ms)
      slowest.cpuMs = Math.max(slowest.cpuMs, cpuMs)
      if (!value!.best) lastEstimate = Math.max(lastEstimate, rows.length + 1)
      const guess = game % 2 === 0 ? value!.guess : draw()
      rows.push({ guess, clue: clueFor(rules, secret, guess) })
    }
  }
  report(
    `slowest hint, ${name}: ${slowest.ms.toFixed(0)} ms, ${slowest.cpuMs.toFixed(0)} ms of ` +
      `processor time (at most ${limitMs} ms); exact from row ${lastEstimate + 1}` +
      (exactFrom < Infinity ? ` (at most ${exactFrom})` : ''),
    slowest.ms <= limitMs && lastEstimate < exactFrom,
  )
}

const bytesAtStart = process.memoryUsage.rss()
hints('colours-classic', rulesOf('colours-classic'), 200, 2)
for (const game of ['bulls-classic', 'bulls-easy']) hints(game, rulesOf(game), 200, 4)
for (const length of [3, 4, 5, 6, 7, 8]) hints(`words-${length}`, rulesOf(`words-${length}`), 200)
for (const game of ['colours-classic', 'bulls-easy', 'words-5', 'words-8']) {
  hints(`${game} with easy pins`, { ...rulesOf(game), easyPins: true }, 200)
}
for (const game of ['colours-super', 'level-5-normal']) hints(game, rulesOf(game), 200)
hints('6 places of 10 symbols', LARGEST, 150)
hints('the same with easy pins', { ...LARGEST, easyPins: true }, 200)

const megabytes = (process.resourceUsage().maxRSS * 1024 - bytesAtStart) / 2 ** 20
report(
  `the solver's memory at its peak, over all these games: ${megabytes.toFixed(0)} MB (under 200 MB)`,
  megabytes < 200,
)
scoring()
