import { FEWEST_IN_BOOK, lowestForm, type Book } from '../../src/core/solver/book'
import { distinctGuesses, search, type Solution } from '../../src/core/solver/engine'
import { unpack } from '../../src/core/solver/packed'
import { guessesOf, positionsAfter, type Position } from '../../src/core/solver/position'

/** One game's part of the book, while it is written. */
export interface Chapter {
  entries: Book[string]
  /** Called often, with the position that is being worked on. */
  working: (key: string) => void
}

/**
 * Searches to the end, so that each entry is proved. A player may choose any guess, so the book
 * follows all of them for `freeRows`, and from there only its own.
 */
export function addBestEntries(
  start: Position,
  { entries, working }: Chapter,
  freeRows: number,
): string {
  function searchToTheEnd(position: Position, key: string): Solution {
    const goOn = (): boolean => {
      working(key)
      return true
    }
    const tableBits = position.possible.count > 500 ? 22 : 17
    return search(position, guessesOf(position), { goOn, tableBits })!
  }

  function solve(position: Position): Solution {
    const { rules, rows, possible } = position
    const { key, convert, restore } = lowestForm(position)
    const known = entries[key]
    if (known) return { guess: restore(known[0]), total: known[1]! }
    if (possible.count < FEWEST_IN_BOOK) return searchToTheEnd(position, key)

    let best: Solution
    if (rows.length < freeRows) {
      // The totals of all that can follow go into the book, which leaves nothing to search here.
      best = unpack(rules, distinctGuesses(position, guessesOf(position)))
        .map((guess) => ({ guess, next: positionsAfter(position, guess) }))
        .filter(({ next }) => next[0]!.possible.count < possible.count)
        .map(({ guess, next }) => ({
          guess,
          total: next.reduce((sum, after) => sum + solve(after).total, possible.count),
        }))
        .reduce((one, other) => (other.total < one.total ? other : one))
    } else {
      best = searchToTheEnd(position, key)
      for (const after of positionsAfter(position, best.guess)) {
        if (after.possible.count >= FEWEST_IN_BOOK) solve(after)
      }
    }
    entries[key] = [convert(best.guess), best.total]
    return best
  }

  const { guess, total } = solve(start)
  return `Starting with ${guess} totals ${total}, and nothing totals less.`
}
