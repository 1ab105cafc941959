import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { scoreGuess, type Code } from '../../src/core/game/clue'
import { customRules } from '../../src/core/game/custom'
import { drawSecret } from '../../src/core/game/draw'
import { gameOf } from '../../src/core/game/games'
import { seededRandom } from '../../src/core/game/random'
import type { Row } from '../../src/core/game/round'
import { clueFor, type PinRules, type Rules } from '../../src/core/game/rules'
import { allCodes, guessShape } from '../../src/core/solver/codes'
import { playAll } from '../../src/core/solver/computer'
import { CLUES, countClues, pack, packClue, scoreAll, unpack } from '../../src/core/solver/packed'
import type { Words } from '../../src/core/solver/position'
import { QUESTIONS } from '../../src/core/solver/questions'
import { Splitter } from '../../src/core/solver/splitter'
import { totalsOf } from '../../src/core/solver/tree'
import { root } from '../setup/paths'
import { report } from './report'

interface Measured {
  counts: Int32Array[]
  /** Millions of pairs a second. */
  speed: number
}

const SECRETS_SCORED = 5000
const PLAIN_STEP = 41
const GAMES_PLAYED = 12
const LARGEST = customRules({ symbols: 'digits', length: 6, count: 10, repeats: true, tries: null })
const random = seededRandom(1)

/** Processor time is given too, since it changes less on a busy machine. */
function time<T>(work: () => T): { value: T; ms: number; cpuMs: number } {
  const [start, cpu] = [performance.now(), process.cpuUsage()]
  const value = work()
  const { user, system } = process.cpuUsage(cpu)
  return { value, ms: performance.now() - start, cpuMs: (user + system) / 1000 }
}

/**
 * Each scorer counts the clues that random secrets give to every guess of colours-super, in the order
 * in which the solver tries them. The plain one is given an even sample of the guesses.
 */
function scoring(): void {
  const rules = gameOf('colours-super').rules as PinRules
  const secrets = Array.from({ length: SECRETS_SCORED }, () => drawSecret(rules, random))
  const packed = pack(rules.alphabet, secrets)
  const splitter = new Splitter(rules, packed)
  const guesses = [...allCodes(guessShape(rules)).places]
  const sampled = <T>(items: T[]): T[] => items.filter((_, index) => index % PLAIN_STEP === 0)
  const measure = (tried: number[], count: (guess: number) => Int32Array): Measured => {
    const { value, cpuMs } = time(() => tried.map(count))
    return { counts: value, speed: (tried.length * secrets.length) / cpuMs / 1000 }
  }

  const plain = measure(sampled(guesses), (places) => {
    const guess = unpack(rules.alphabet, places)
    const counts = new Int32Array(CLUES)
    for (const secret of secrets) counts[packClue(scoreGuess(secret, guess), rules.length)]!++
    return counts
  })
  const columns = measure(guesses, (places) => splitter.split(places).slice(0, CLUES))
  const pairs = measure(guesses, (places) =>
    countClues(scoreAll(packed, rules.alphabet, unpack(rules.alphabet, places))),
  )
  const describe = ({ counts, speed }: Measured): string => {
    if (sampled(counts).join() !== plain.counts.join()) throw new Error('The scorers disagree')
    return (
      `${speed.toFixed(0)} million pairs a processor second, ` +
      `${(speed / plain.speed).toFixed(0)}× the plain scorer's ${plain.speed.toFixed(1)}`
    )
  }
  report(
    `scoring all guesses in order, by columns: ${describe(columns)} (at least 40×)`,
    columns.speed >= 40 * plain.speed,
  )
  console.log(`       scoring one guess, pair by pair: ${describe(pairs)} (no target)`)
}

function englishWords(length: number): Words {
  const read = (kind: string): string[] => {
    const text = readFileSync(join(root, 'wordlists/en', `${kind}.json`), 'utf8')
    return (JSON.parse(text) as { words: string[] }).words.filter((word) => word.length === length)
  }
  return { secrets: read('secrets'), guesses: read('guesses') }
}

/**
 * Times every step of the ladder at every row: half the games follow the advice, half guess
 * blindly.
 */
function hints(name: string, rules: Rules, limitMs: number): void {
  const words = rules.symbols === 'letters' ? englishWords(rules.length) : undefined
  const draw = (): Code => words?.secrets[random(words.secrets.length)] ?? drawSecret(rules, random)
  const steps: { ms: number; cpuMs: number }[] = []
  for (let game = 0; game < GAMES_PLAYED; game++) {
    const secret = draw()
    const rows: Row[] = []
    while (rows.length < 20 && rows.at(-1)?.guess !== secret) {
      const puzzle = { rules, rows, words, told: [] }
      const advice = time(() => QUESTIONS.advice(puzzle))
      steps.push(
        advice,
        time(() => QUESTIONS.count(puzzle)),
      )
      const guess = game % 2 === 0 ? advice.value!.guess : draw()
      rows.push({ guess, clue: clueFor(rules, secret, guess) })
    }
  }
  const slowest = steps.reduce((one, other) => (other.ms > one.ms ? other : one))
  report(
    `slowest of ${steps.length} hints, ${name}: ${slowest.ms.toFixed(0)} ms, ` +
      `${slowest.cpuMs.toFixed(0)} ms of processor time (at most ${limitMs} ms)`,
    slowest.ms <= limitMs,
  )
}

scoring()
for (const id of [
  'words-4',
  'words-5',
  'words-6',
  'colours-classic',
  'bulls-classic',
  'bulls-easy',
]) {
  hints(id, gameOf(id).rules, 200)
}
for (const id of ['colours-super', 'level-5-normal']) hints(id, gameOf(id).rules, 500)
hints('6 places of 10 symbols', LARGEST, 500)

const all = time(() => playAll(gameOf('colours-super').rules))
const { total, worst } = totalsOf(all.value)
console.log(
  `       all ${all.value.length} secrets of colours-super: ${(all.ms / 1000).toFixed(1)} s, ` +
    `${(all.cpuMs / 1000).toFixed(1)} s of processor time; ${total} guesses, ${worst} at worst`,
)
