import { expect, test } from 'vitest'
import { scoreGuess, type Pins } from '../../../../src/core/game/clue'
import type { Row } from '../../../../src/core/game/round'
import type { PinRules } from '../../../../src/core/game/rules'
import { bestGuess } from '../../../../src/core/solver/best-guess'
import { lookUp, type Book } from '../../../../src/core/solver/book'
import written from '../../../../src/core/solver/book.json'
import { search } from '../../../../src/core/solver/engine'
import { totalAfter } from '../../../../src/core/solver/exact'
import { pack } from '../../../../src/core/solver/packed'
import { guessesOf, positionOf } from '../../../../src/core/solver/position'
import { allSecrets, fitting, pinRules, rowsFor } from './support'

const book = written as unknown as Book

const rowsOf = (key: string): Row[] =>
  [...key.matchAll(/(\d+)=(\d)\/(\d)/g)].map(([, guess, black, white]) => ({
    guess: guess!,
    clue: { black: Number(black), white: Number(white) },
  }))

/** The solver only names the guesses: the plain scorer gives every clue, and does the counting. */
function replay(rules: PinRules, rows: Row[], secrets: string[], known: Map<string, number>) {
  const key = JSON.stringify(rows)
  if (known.has(key)) return known.get(key)!
  const { guess } = bestGuess({ rules, rows, source: 'rule', possible: pack(rules, secrets) })
  const parts = new Map<number, { clue: Pins; left: string[] }>()
  for (const secret of secrets.filter((secret) => secret !== guess)) {
    const clue = scoreGuess(secret, guess)
    const id = 10 * clue.black + clue.white
    if (!parts.has(id)) parts.set(id, { clue, left: [] })
    parts.get(id)!.left.push(secret)
  }
  let total = secrets.length
  for (const { clue, left } of parts.values()) {
    total += replay(rules, [...rows, { guess, clue }], left, known)
  }
  known.set(key, total)
  return total
}

test.each([
  ['colours-classic', 5625],
  ['bulls-easy', 26274],
  ['bulls-classic', 23283],
])('%s: each entry, played against every secret, takes its total; all take %i', (game, all) => {
  const rules = pinRules(game)
  const secrets = allSecrets(rules)
  const known = new Map<string, number>()
  expect(book[game]!['']![1]).toBe(all)
  for (const [key, [guess, total]] of Object.entries(book[game]!)) {
    const rows = rowsOf(key)
    expect(lookUp(positionOf(rules, rows)), key).toEqual({ guess, total })
    expect(replay(rules, rows, fitting(secrets, rows), known), key).toBe(total)
  }
})

test('colours-super, played against every secret, takes 179,503 guesses', () => {
  const rules = pinRules('colours-super')
  const known = new Map<string, number>()
  expect(replay(rules, [], allSecrets(rules), known)).toBe(179_503)
  const rowsBefore = [...known.keys()].map((key) => JSON.parse(key).length)
  expect(rowsBefore.reduce((most, rows) => Math.max(most, rows)) + 1).toBe(7)
})

test('the search proves 5625 without the book', () => {
  const start = positionOf(pinRules('colours-classic'), [])
  const found = search(start, guessesOf(start), { goOn: () => true, tableBits: 18 })
  expect(found).toEqual({ guess: '1123', total: 5625 })
})

test.each([
  ['colours-classic', '3632', ['6545']],
  ['bulls-easy', '4071', ['9587', '3726']],
  ['bulls-classic', '4071', ['5806']],
  ['level-3-normal', '4071', ['8642']],
])("%s: the book also answers a player's own first guesses", (game, secret, guesses) => {
  const rules = pinRules(game)
  const position = positionOf(rules, rowsFor(rules, secret, guesses))
  const { guess, total } = lookUp(position)!
  expect(totalAfter(position, guess)).toBe(total)
})

test('the book does not answer with easy pins', () => {
  expect(lookUp(positionOf({ ...pinRules('colours-classic'), easyPins: true }, []))).toBeNull()
})
