import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scoreGuess } from '../../../../src/core/game/clue'
import { CLUES, pack, packClue } from '../../../../src/core/solver/packed'
import { Splitter } from '../../../../src/core/solver/splitter'
import { pinRules } from './support'

const cases = fc.integer({ min: 2, max: 6 }).chain((length) => {
  const code = fc.string({ unit: fc.constantFrom(...'ABPZ'), minLength: length, maxLength: length })
  const codes = fc.array(code, { minLength: 1, maxLength: 14 })
  return fc.record({ length: fc.constant(length), secrets: codes, guesses: codes })
})

test('the counts are those of the plain scorer, in whatever order the guesses come', () => {
  fc.assert(
    fc.property(cases, ({ length, secrets, guesses }) => {
      const rules = { ...pinRules('words-4'), length }
      const splitter = new Splitter(rules, pack(rules.alphabet, secrets))
      for (const guess of [...guesses, ...guesses.toSorted()]) {
        const counts = Array(CLUES).fill(0)
        for (const secret of secrets) counts[packClue(scoreGuess(secret, guess), length)]++
        const split = splitter.split(pack(rules.alphabet, [guess]).places[0]!)
        expect([...split].slice(0, CLUES)).toEqual(counts)
      }
    }),
    { numRuns: 300 },
  )
})
