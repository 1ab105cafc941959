import type { Code } from '../../src/core/game/clue'
import { BITS_LEFT } from '../../src/core/solver/best-guess'
import { FEWEST_IN_BOOK, lowestForm } from '../../src/core/solver/book'
import { computerGuess } from '../../src/core/solver/computer'
import { distinctGuesses, weigh } from '../../src/core/solver/engine'
import { codeAt } from '../../src/core/solver/packed'
import { guessesOf, positionsAfter, type Position } from '../../src/core/solver/position'
import { playTree, totalsOf } from '../../src/core/solver/tree'
import type { Chapter } from './best-entries'

const GUESSES_TRIED = 8
const MOST_GUESSES = 7

/**
 * For a game that is too large to search: the computer's second guess. The most telling ones are
 * played out against every secret, and the lowest total that keeps within MOST_GUESSES is taken.
 */
export function addPlayedEntries(start: Position, { entries, working }: Chapter): string {
  const first = computerGuess(start)
  for (const position of positionsAfter(start, first)) {
    if (position.possible.count < FEWEST_IN_BOOK) continue
    const { key, convert } = lowestForm(position)
    const tried = mostTelling(position).map((guess) => {
      working(key)
      const plays = playTree(position, (next) => (next === position ? guess : computerGuess(next)))
      const { total, worst } = totalsOf([...plays])
      return { guess, total, over: Math.max(0, worst - MOST_GUESSES) }
    })
    tried.sort((one, other) => one.over - other.over || one.total - other.total)
    entries[key] = [convert(tried[0]!.guess), null]
  }
  return `They follow ${first}, and are not proved.`
}

function mostTelling(position: Position): Code[] {
  const { rules, possible } = position
  const guesses = distinctGuesses(position, guessesOf(position))
  const weights = weigh(rules, possible, guesses, BITS_LEFT)
  return [...new Set(weights.toSorted())]
    .slice(0, GUESSES_TRIED)
    .map((weight) => codeAt(rules, guesses, weights.indexOf(weight)))
}
