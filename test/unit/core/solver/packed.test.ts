import fc from 'fast-check'
import { expect, test } from 'vitest'
import { scoreGuess } from '../../../../src/core/game/clue'
import { COLOURS, LETTERS } from '../../../../src/core/game/rules'
import { pack, packClue, scoreAll, unpack } from '../../../../src/core/solver/packed'

/** Drawn from a few of the alphabet's symbols, so that repeats of every depth are common. */
const pairs = fc
  .tuple(
    fc.constantFrom(LETTERS, COLOURS, '12345678', '123456', '12'),
    fc.integer({ min: 2, max: 6 }),
  )
  .chain(([alphabet, length]) =>
    fc
      .subarray([...alphabet], { minLength: 1, maxLength: Math.min(7, alphabet.length) })
      .chain((some) => {
        const code = fc.string({
          unit: fc.constantFrom(...some),
          minLength: length,
          maxLength: length,
        })
        return fc.record({ alphabet: fc.constant(alphabet), secret: code, guess: code })
      }),
  )

test('the packed scorer agrees with the plain one', () => {
  fc.assert(
    fc.property(pairs, ({ alphabet, secret, guess }) => {
      const [clue] = scoreAll(pack(alphabet, [secret]), alphabet, guess)
      expect(clue).toBe(packClue(scoreGuess(secret, guess), guess.length))
    }),
    { numRuns: 5000 },
  )
})

test('a code comes back from packing as it was', () => {
  fc.assert(
    fc.property(pairs, ({ alphabet, secret }) => {
      expect(unpack(alphabet, pack(alphabet, [secret]).places[0]!)).toBe(secret)
    }),
  )
})
