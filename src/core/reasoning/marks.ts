import type { Code, Pins } from '../game/clue'
import {
  copyKey,
  COUNTS,
  markOfTile,
  markPlace,
  markSymbol,
  type Marks,
  type Notes,
} from '../game/notes'
import { markOfBox, type BoxMark } from '../game/pencil'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { has, isPlace, obeys, type Copy, type Fact } from './known'

/** What the player's notes say. */
export function factsOfNotes({ alphabet, length }: PinRules, notes: Notes): Fact[] {
  return [...alphabet].flatMap((symbol) => {
    const places = Array.from({ length }, (_, field): Fact[] => {
      const mark = markOfTile(notes, symbol, field)
      return mark === 'placed' || mark === 'notHere'
        ? [{ symbol, field, is: mark === 'placed' }]
        : []
    })
    const copies = [1, ...COUNTS].flatMap((times) => {
      const mark = notes[copyKey(symbol, times)]
      return mark ? { symbol, times, is: mark !== 'out' } : []
    })
    return [...copies, ...places.flat()]
  })
}

export function wrongMarks(rules: PinRules, notes: Notes, secret: Code): Fact[] {
  return factsOfNotes(rules, notes).filter((fact) => !obeys(secret, fact))
}

/** The fields that easy pins have settled, which anyone can see on the board. */
export function blackPlaces(rows: readonly Row[]): Fact[] {
  return rows.flatMap(({ guess, clue }) =>
    [...guess].flatMap((symbol, field) =>
      (clue as Pins).fields?.[field] === 'black' ? has({ symbol, field }) : [],
    ),
  )
}

/** Only a grid can show how often a symbol occurs: without `counts`, notes keep only that it does. */
export function notesWith(notes: Notes, facts: readonly Fact[], counts = true): Notes {
  return facts.reduce((next, fact) => {
    const { symbol, is } = fact
    if (isPlace(fact)) return markPlace(next, symbol, fact.field, is)
    if (!is && fact.times === 1) return markSymbol(next, symbol, 'out')
    const within = is && next[symbol] !== 'placed' ? markSymbol(next, symbol, 'in') : next
    return counts && within[symbol] !== 'out' ? withCount(within, fact) : within
  }, notes)
}

/** Lays a supposition over the marks, until those say that it is false. */
export function withSupposed(marks: Marks, supposed: readonly Fact[] = []): Marks {
  const [first] = supposed
  const sure = marks.checkpoint ?? marks.notes
  if (!first || markOfBox(sure, first) === (first.is ? 'crossed' : trueMark(first))) return marks
  return { notes: notesWith(sure, supposed), checkpoint: sure }
}

const trueMark = (fact: Fact): BoxMark => (isPlace(fact) ? 'ticked' : 'circled')

/** A count's mark overrules those that it contradicts. */
function withCount(notes: Notes, { symbol, times, is }: Copy & { is: boolean }): Notes {
  const next = { ...notes }
  for (const count of COUNTS) {
    const key = copyKey(symbol, count)
    if (is ? count <= times : count === times) next[key] = is ? 'in' : 'out'
    else if (!is && count > times) delete next[key]
  }
  return next
}
