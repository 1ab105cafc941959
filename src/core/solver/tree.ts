import type { Code } from '../game/clue'
import { bestGuess, shortlist, type Strategy } from './best-guess'
import { countClues, packClue, scoreAll, unpack, withClue } from './packed'
import type { Position } from './position'

const SHORTLIST = 5

/** Plays every possible secret to its end: those that give the same clues share the next guess. */
export function playTree(start: Position, choose: (position: Position) => Code): Code[][] {
  const { alphabet, length } = start.rules
  const win = packClue({ black: length, white: 0 }, length)
  const plays: Code[][] = []

  function walk(position: Position): void {
    const { possible } = position
    if (possible.places.length === 1) {
      plays.push([...position.played, unpack(alphabet, possible.places[0]!)])
      return
    }
    const guess = choose(position)
    const played = [...position.played, guess]
    const clues = scoreAll(possible, alphabet, guess)
    countClues(clues).forEach((count, clue) => {
      if (count === 0) return
      if (clue === win) plays.push(played)
      else walk({ ...position, played, possible: withClue(possible, clues, clue) })
    })
  }

  if (start.possible.places.length > 0) walk(start)
  return plays
}

export function totalsOf(plays: readonly Code[][]): { total: number; worst: number } {
  return {
    total: plays.reduce((sum, play) => sum + play.length, 0),
    worst: plays.reduce((most, play) => Math.max(most, play.length), 0),
  }
}

/**
 * Plays out each of a strategy's favourite guesses, and takes the one with the lowest total. It
 * never does worse than the strategy itself, in total or at worst, since that is one of them.
 */
export function lookAhead(start: Position, strategy: Strategy): Code {
  const outcomes = shortlist(start, strategy, SHORTLIST).map((guess) => {
    const plays = playTree(start, (position) =>
      position === start ? guess : bestGuess(position, strategy).guess,
    )
    return { guess, ...totalsOf(plays) }
  })
  return outcomes
    .filter(({ worst }) => worst <= outcomes[0]!.worst)
    .reduce((best, next) => (next.total < best.total ? next : best)).guess
}
