import fc from 'fast-check'
import { expect, test } from 'vitest'
import { customRules } from '../../../../src/core/game/custom'
import { clueFor, type PinRules } from '../../../../src/core/game/rules'
import { slipsOf } from '../../../../src/core/game/slips'
import { bestGuess } from '../../../../src/core/solver/best-guess'
import { distinctGuesses, weigh } from '../../../../src/core/solver/engine'
import { totalAfter } from '../../../../src/core/solver/exact'
import { codeAt, unpack } from '../../../../src/core/solver/packed'
import {
  guessesOf,
  positionOf,
  positionsAfter,
  type Position,
} from '../../../../src/core/solver/position'
import { reviewOf } from '../../../../src/core/solver/review'
import { playTree, totalsOf } from '../../../../src/core/solver/tree'
import {
  allGuesses,
  allSecrets,
  fitting,
  partSizes,
  pinRules,
  rowsFor,
  smallGames,
  wordsOf,
} from './support'

const CLASSIC = pinRules('colours-classic')
const STRATEGIES = { expected: (size: number) => size * size, parts: () => -1 }

test.each([
  ['colours-classic', 'expected', 5696, 6],
  ['colours-classic', 'parts', 5668, 6],
  ['bulls-easy', 'expected', 26551, 7],
] as const)('%s by %s: the published total %i, %i at worst', (id, strategy, total, worst) => {
  const rules = pinRules(id)
  // Ties go to a guess that can win, and then to the lowest.
  const costOf = STRATEGIES[strategy]
  const weights = { part: (size: number) => 2 * costOf(size), win: 2 * costOf(1) - 1 }
  function choose(position: Position) {
    if (position.possible.count <= 2) return codeAt(rules, position.possible, 0)
    const guesses = distinctGuesses(position, guessesOf(position))
    const all = weigh(rules, position.possible, guesses, weights)
    return codeAt(rules, guesses, all.indexOf(Math.min(...all)))
  }
  expect(totalsOf([...playTree(positionOf(rules, []), choose)])).toEqual({ total, worst })
})

/** Tries every guess at every step, with no bound and no symmetry. */
function bruteForce(rules: PinRules, guesses: readonly string[]) {
  const known = new Map<string, number>()
  function after(secrets: string[], guess: string) {
    const parts = new Map<string, string[]>()
    for (const secret of secrets.filter((secret) => secret !== guess)) {
      const clue = JSON.stringify(clueFor(rules, secret, guess))
      parts.set(clue, [...(parts.get(clue) ?? []), secret])
    }
    const lists = [...parts.values()]
    if (lists[0]?.length === secrets.length) return Infinity
    return lists.reduce((sum, part) => sum + lowest(part), secrets.length)
  }
  function lowest(secrets: string[]): number {
    if (secrets.length <= 2) return 2 * secrets.length - 1
    const key = secrets.join()
    if (!known.has(key))
      known.set(
        key,
        Math.min(...(rules.everyClue ? secrets : guesses).map((guess) => after(secrets, guess))),
      )
    return known.get(key)!
  }
  return { after, lowest }
}

test('the best guess and its total are those of brute force', () => {
  const custom = (length: number, count: number, repeats: boolean) =>
    customRules({ symbols: 'colours', length, count, repeats, tries: null })
  const tiny = [
    custom(2, 6, true),
    custom(3, 4, true),
    custom(3, 5, false),
    custom(4, 4, false),
    custom(4, 3, true),
    custom(6, 2, true),
    { ...pinRules('bulls-classic'), length: 3, alphabet: '01234' },
  ]
  const options = [{}, { easyPins: true }, { everyClue: true }, { easyPins: true, everyClue: true }]
  for (const rules of options.flatMap((option) => tiny.map((rules) => ({ ...rules, ...option })))) {
    const secrets = allSecrets(rules)
    const guesses = allGuesses({ ...rules, guessRepeats: rules.secretRepeats })
    const brute = bruteForce(rules, guesses)
    const played = fc.array(fc.constantFrom(...allGuesses(rules)), { minLength: 1, maxLength: 6 })
    const isSame = (secret: string, played: string[]) => {
      const rows = rowsFor(rules, secret, played.length < 5 ? played.slice(0, 1) : played)
      const possible = fitting(secrets, rows, rules)
      const { guess, total } = bestGuess(positionOf(rules, rows))
      expect(total).toBe(brute.lowest(possible))
      expect(brute.after(possible, guess)).toBe(total)
      if (rules.everyClue) expect(possible).toContain(guess)
    }
    fc.assert(fc.property(fc.constantFrom(...secrets), played, isSame), { numRuns: 10 })
    if (secrets.length <= 36) isSame(secrets[0]!, [])
  }
})

test.each([{}, { easyPins: true }, { everyClue: true }])(
  'so they are in words, with %j',
  (option) => {
    const rules = { ...pinRules('words-4'), ...option }
    const list = fc.shuffledSubarray(wordsOf(4).secrets.slice(0, 150), {
      minLength: 10,
      maxLength: 24,
    })
    fc.assert(
      fc.property(list, (secrets) => {
        const position = positionOf(rules, [], { secrets, guesses: [] })
        const brute = bruteForce(rules, secrets)
        expect(bestGuess(position).total).toBe(brute.lowest(secrets))
        expect(totalAfter(position, secrets[0]!)).toBe(brute.after(secrets, secrets[0]!))
      }),
      { numRuns: 15 },
    )
  },
)

test('under Use every clue, advice and costs come from the guesses that fit', () => {
  const rules = { ...CLASSIC, everyClue: true }
  const rows = rowsFor(rules, '1116', ['1112'])
  const isAllowed = (guess) => slipsOf(rules, rows, guess).length === 0
  expect(isAllowed(bestGuess(positionOf(CLASSIC, rows)).guess)).toBe(false)
  const { guess } = bestGuess(positionOf(rules, rows))
  expect(isAllowed(guess)).toBe(true)
  const review = reviewOf({ rules, rows: rowsFor(rules, '1116', ['1112', guess, '1116']) })
  expect(review.rows[1].cost).toEqual({ guesses: 0, exact: true })
})

test('symmetry drops no way to split the secrets', () => {
  fc.assert(
    fc.property(smallGames(3), ({ rules, rows }) => {
      const position = positionOf(rules, rows)
      const possible = fitting(allSecrets(rules), rows)
      const splits = (guesses: string[]) =>
        new Set(guesses.map((guess) => partSizes(possible, guess).sort().join()))
      const all = guessesOf(position)
      expect(splits(unpack(rules, distinctGuesses(position, all)))).toEqual(
        splits(unpack(rules, all)),
      )
    }),
    { numRuns: 80 },
  )
})

test('the first guess of 4 colours has five forms', () => {
  const start = positionOf(CLASSIC, [])
  const forms = unpack(CLASSIC, distinctGuesses(start, guessesOf(start)))
  expect(forms).toEqual(['1111', '1112', '1122', '1123', '1234'])
})

test('in colours-classic the best guess is exact after any two rows that leave many secrets', () => {
  const rules = pinRules('colours-classic')
  const after = (position) =>
    unpack(rules, distinctGuesses(position, guessesOf(position))).flatMap((guess) =>
      positionsAfter(position, guess),
    )
  const second = after(positionOf(rules, []))
  const third = second.flatMap(after).filter(({ possible }) => possible.count >= 100)
  const estimated = [...second, ...third].filter((position) => bestGuess(position).total === null)
  expect([third.length, estimated.length]).toEqual([247, 0])
})
