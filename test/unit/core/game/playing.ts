import { applyMove } from '../../../../src/core/game/round'

/** A round of this game after these guesses; `end` and `hint` stand for those moves. */
export function played(game, secret, ...guesses) {
  const setup = typeof game === 'string' ? { game } : game
  return guesses.reduce(
    (round, code) => {
      const move = ['end', 'hint'].includes(code) ? { type: code } : { type: 'guess', code }
      const next = applyMove(round, move)
      if (!next.ok) throw new Error(`${code} was refused: ${next.error}`)
      return next.value
    },
    { setup, secret, origin: 'drawn', moves: [] },
  )
}

export const times = (count, guess) => Array(count).fill(guess)
