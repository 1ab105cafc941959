import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import type { Row } from '../../../../src/core/game/round'
import { simplestFact, type Claim, type Fact } from '../../../../src/core/solver/facts'
import type { Puzzle } from '../../../../src/core/solver/position'
import { findCode } from '../../../../src/core/solver/search'
import { allSecrets, fitting, pinRules, rowsFor, smallGames, subsets, wordsOf } from './support'

function isTrue(claim: Claim, code: string) {
  if (claim.kind === 'range') return Number(code) >= claim.from && Number(code) <= claim.to
  const count = code.split(claim.symbol).length - 1
  if ('field' in claim) return (code[claim.field] === claim.symbol) === (claim.kind === 'placed')
  return { out: count === 0, in: count > 0, repeated: count > 1 }[claim.kind]
}

function everyFact(puzzle: Puzzle, most = Infinity) {
  const facts: Fact[] = []
  while (facts.length < most) {
    const fact = simplestFact(
      puzzle,
      facts.flatMap(({ claims }) => claims),
    )
    if (!fact) break
    facts.push(fact)
  }
  return facts
}

function checkAgainstBruteForce(puzzle: Puzzle, secrets: string[], alphabet: string) {
  const { rows } = puzzle
  const fits = rows.map((row) => new Set(fitting(secrets, [row])))
  const sets = subsets([...rows.keys()])
  const left = new Map(
    sets.map((lit) => [
      lit.join(),
      secrets.filter((code) => lit.every((row) => fits[row]!.has(code))),
    ]),
  )
  const proves = (lit: number[], claim: Claim) =>
    left.get(lit.join())!.every((code) => isTrue(claim, code))

  const facts = everyFact(puzzle)
  for (const { claims, rows: lit } of facts) {
    for (const claim of claims) {
      expect(proves(lit, claim)).toBe(true)
      expect(sets.filter((set) => set.length < lit.length && proves(set, claim))).toEqual([])
    }
  }
  const sizes = facts.map((fact) => fact.rows.length)
  expect(sizes).toEqual(sizes.toSorted())

  // Nothing is left untold: what all rows prove follows from the facts and the rule.
  const told = facts.flatMap(({ claims }) => claims)
  expect(new Set(told.map((claim) => JSON.stringify(claim))).size).toBe(told.length)
  const byFacts = secrets.filter((code) => told.every((claim) => isTrue(claim, code)))
  for (const symbol of alphabet) {
    const claims: Claim[] = [
      ...(['out', 'in', 'repeated'] as const).map((kind) => ({ kind, symbol })),
      ...[...secrets[0]!].flatMap((_, field) =>
        (['placed', 'notAt'] as const).map((kind) => ({ kind, symbol, field })),
      ),
    ]
    for (const claim of claims.filter((claim) => proves([...rows.keys()], claim))) {
      expect(byFacts.every((code) => isTrue(claim, code))).toBe(true)
    }
  }
}

test('facts are proved by the fewest rows, come simplest first, and leave nothing out', () => {
  fc.assert(
    fc.property(smallGames(5), ({ rules, rows }) => {
      checkAgainstBruteForce({ rules, rows }, allSecrets(rules), rules.alphabet)
    }),
    { numRuns: 200 },
  )
})

test('so are those of words, over all letters and without the list', () => {
  const rules = pinRules('words-3')
  const secrets = allSecrets(rules)
  const word = fc.constantFrom(...wordsOf(3).secrets)
  fc.assert(
    fc.property(word, fc.array(word, { minLength: 4, maxLength: 5 }), (secret, guesses) => {
      const puzzle = { rules, rows: rowsFor(rules, secret, guesses) }
      checkAgainstBruteForce(
        { ...puzzle, words: { secrets: [secret], guesses: [] } },
        secrets,
        rules.alphabet,
      )
    }),
    { numRuns: 4 },
  )
})

test('with six letters and many rows, each fact is true and no row of it is spare', () => {
  const rules = pinRules('words-6')
  const word = fc.constantFrom(...wordsOf(6).secrets)
  fc.assert(
    fc.property(word, fc.array(word, { minLength: 25, maxLength: 30 }), (secret, guesses) => {
      const rows = rowsFor(rules, secret, guesses)
      const facts = everyFact({ rules, rows }, 8)
      expect(facts.length).toBeGreaterThan(0)
      for (const { claims, rows: lit } of facts) {
        const some = lit.map((row) => rows[row]!)
        expect(claims.every((claim) => isTrue(claim, secret))).toBe(true)
        for (const spare of some.keys()) {
          // The counterexample is checked by the plain scorer, so the search is not trusted here.
          const rest = some.toSpliced(spare, 1)
          const code = counterexample(rest, claims[0])
          expect(fitting([code], rest)).toEqual([code])
          expect(isTrue(claims[0], code)).toBe(false)
        }
      }
    }),
    { numRuns: 3 },
  )

  function counterexample(rows: Row[], claim: Claim) {
    if (claim.kind === 'range') throw new Error('Not a fact about words')
    const at = 'field' in claim ? claim.field : undefined
    const demands = {
      out: { atLeast: 1 },
      in: { atMost: 0 },
      repeated: { atMost: 1 },
      placed: { notAt: at },
      notAt: { at },
    }
    return findCode(rules, rows, { symbol: claim.symbol, ...demands[claim.kind] })!
  }
})

test('a row without pins rules out all its symbols in one fact', () => {
  const rules = pinRules('words-4')
  expect(everyFact({ rules, rows: rowsFor(rules, 'THIS', ['BOOK']) })).toEqual([
    { claims: [...'BKO'].map((symbol) => ({ kind: 'out', symbol })), rows: [0] },
  ])
})

test('what the rule alone says is no fact', () => {
  expect(simplestFact({ rules: pinRules('bulls-classic'), rows: [] }, [])).toBeNull()
})

test('higher/lower names the open range by the rows that bound it, once', () => {
  const { rules } = gameOf('higher-lower-normal')
  const facts = (...guesses: string[]) => everyFact({ rules, rows: rowsFor(rules, '47', guesses) })
  expect(facts()).toEqual([])
  expect(facts('10', '60', '40', '40', '90')).toEqual([
    { claims: [{ kind: 'range', from: 41, to: 59 }], rows: [1, 2] },
  ])
  expect(facts('90', '60')).toEqual([{ claims: [{ kind: 'range', from: 1, to: 59 }], rows: [1] }])
})
