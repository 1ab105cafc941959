import type { Pins } from '../game/clue'
import { markOfTile, markPlace, markSymbol, type Notes } from '../game/notes'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { has, isPlace, type Fact } from './known'

/** What the player's notes say. */
export function factsOfNotes({ alphabet, length }: PinRules, notes: Notes): Fact[] {
  return [...alphabet].flatMap((symbol) => {
    const places = Array.from({ length }, (_, field): Fact[] => {
      const mark = markOfTile(notes, symbol, field)
      return mark === 'placed' || mark === 'notHere'
        ? [{ symbol, field, is: mark === 'placed' }]
        : []
    })
    const mark = notes[symbol]
    return [...(mark ? [{ symbol, times: 1, is: mark !== 'out' }] : []), ...places.flat()]
  })
}

/** The fields that easy pins have settled, which anyone can see on the board. */
export function blackPlaces(rows: readonly Row[]): Fact[] {
  return rows.flatMap(({ guess, clue }) =>
    [...guess].flatMap((symbol, field) =>
      (clue as Pins).fields?.[field] === 'black' ? has({ symbol, field }) : [],
    ),
  )
}

/** Notes have no way to say how often a symbol occurs, so they keep only that it does. */
export function notesWith(notes: Notes, facts: readonly Fact[]): Notes {
  return facts.reduce((next, fact) => {
    const { symbol, is } = fact
    if (isPlace(fact)) return markPlace(next, symbol, fact.field, is)
    if (is) return next[symbol] === 'placed' ? next : markSymbol(next, symbol, 'in')
    return fact.times === 1 ? markSymbol(next, symbol, 'out') : next
  }, notes)
}
