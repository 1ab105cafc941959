import fc from 'fast-check'
import { expect, test } from 'vitest'
import { drawSecret } from '../../../../src/core/game/draw'
import { GAMES } from '../../../../src/core/game/games'
import { seededRandom } from '../../../../src/core/game/random'
import { applyMove, isLegal, rowsOf, statusOf } from '../../../../src/core/game/round'
import { roundSchema } from '../../../../src/core/game/schema'
import { played } from './playing'

/** A game, a secret, and moves of which some break the rules. */
const attempts = fc.constantFrom(...GAMES).chain(({ id, rules }) => {
  const code = fc.nat().map((seed) => drawSecret(rules, seededRandom(seed)))
  return code.chain((secret) => {
    const guess = (codes) => codes.map((text) => ({ type: 'guess', code: text }))
    const move = fc.oneof(
      { weight: 20, arbitrary: guess(code) },
      {
        weight: 8,
        arbitrary: guess(fc.string({ unit: fc.constantFrom(...'019A '), maxLength: 6 })),
      },
      guess(fc.constant(secret)),
      fc.constantFrom({ type: 'hint' }, { type: 'end' }),
    )
    return fc.tuple(fc.constant(played(id, secret)), fc.array(move, { maxLength: 30, size: 'max' }))
  })
})

const playAll = (start, moves) =>
  moves.reduce((round, move) => applyMove(round, move).value ?? round, start)

test('a refused move changes nothing, and an accepted one adds just itself', () => {
  fc.assert(
    fc.property(attempts, ([round, moves]) => {
      for (const move of moves) {
        const before = structuredClone(round)
        const next = applyMove(round, move)
        expect(round).toEqual(before)
        if (statusOf(round).outcome) expect(next).toEqual({ ok: false, error: 'finished' })
        if (next.ok) expect(next.value.moves.slice(0, -1)).toEqual(round.moves)
        round = next.value ?? round
      }
    }),
  )
})

test('replaying the saved moves gives the same state', () => {
  fc.assert(
    fc.property(attempts, ([start, moves]) => {
      const round = playAll(start, moves)
      const saved = roundSchema.parse(JSON.parse(JSON.stringify(round)))
      const replayed = playAll(start, saved.moves)
      expect([replayed, rowsOf(replayed), statusOf(replayed)]).toEqual([
        round,
        rowsOf(round),
        statusOf(round),
      ])
    }),
  )
})

test('moves are legal exactly if playing them keeps each as it is', () => {
  fc.assert(
    fc.property(attempts, fc.nat(6), ([start, all], count) => {
      const moves = all.slice(0, count)
      const kept = JSON.stringify(playAll(start, moves).moves) === JSON.stringify(moves)
      expect(isLegal({ ...start, moves })).toBe(kept)
    }),
    { numRuns: 400 },
  )
})

test('a hint costs no try, and marks the round', () => {
  expect(statusOf(played('bulls-classic', '1234', 'hint', '1234'))).toMatchObject({
    guesses: 1,
    score: 9,
    hinted: true,
  })
})
