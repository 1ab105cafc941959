import type { Code } from './clue'
import type { Mark } from './play'

/**
 * The player's marks: by symbol (`E`), and by symbol and field, from 0 (`E@2`). Keys and tiles both
 * show these, so they cannot disagree.
 */
export type Notes = Record<string, Mark>

/** `notHere`: the symbol is not in the tile's field, but may be in another. */
export type TileMark = Mark | 'notHere'

export const MARKS = ['out', 'in', 'placed'] as const satisfies Mark[]

const placeKey = (symbol: string, field: number): string => `${symbol}@${field}`

function without(notes: Notes, drops: (key: string, mark: Mark) => boolean): Notes {
  return Object.fromEntries(Object.entries(notes).filter(([key, mark]) => !drops(key, mark)))
}

export function markOfTile(notes: Notes, symbol: string, field: number): TileMark | undefined {
  const [general, here] = [notes[symbol], notes[placeKey(symbol, field)]]
  if (here) return here === 'placed' ? 'placed' : 'notHere'
  return general === 'placed' ? 'in' : general
}

/** A symbol that is out, or unmarked again, loses the marks of its fields. */
export function markSymbol(notes: Notes, symbol: string, mark: Mark | undefined): Notes {
  if (mark && mark !== 'out') return { ...notes, [symbol]: mark }
  const others = without(notes, (key) => key === symbol || key.startsWith(`${symbol}@`))
  return mark ? { ...others, [symbol]: mark } : others
}

/** Says that a symbol is, or is not, in a field. A field holds one symbol. */
export function markPlace(notes: Notes, symbol: string, field: number, is: boolean): Notes {
  const key = placeKey(symbol, field)
  if (!is)
    return notes[symbol] === 'out' ? notes : { ...unplace(notes, symbol, field), [key]: 'out' }
  const rival = Object.keys(notes).find(
    (one) => notes[one] === 'placed' && one.endsWith(`@${field}`),
  )
  const rest = rival ? unplace(notes, rival.charAt(0), field) : notes
  return { ...rest, [symbol]: 'placed', [key]: 'placed' }
}

function unplace(notes: Notes, symbol: string, field: number): Notes {
  const { [placeKey(symbol, field)]: old, ...rest } = notes
  return old === 'placed' && !isPlacedElsewhere(notes, symbol, field)
    ? { ...rest, [symbol]: 'in' }
    : rest
}

function isPlacedElsewhere(notes: Notes, symbol: string, field: number): boolean {
  return Object.entries(notes).some(
    ([key, mark]) =>
      mark === 'placed' && key.startsWith(`${symbol}@`) && key !== placeKey(symbol, field),
  )
}

/** Out, in, placed, none. */
export function cycleSymbol(notes: Notes, symbol: string): Notes {
  const mark = notes[symbol]
  return markSymbol(notes, symbol, MARKS[mark ? MARKS.indexOf(mark) + 1 : 0])
}

/** As for a symbol; but one that is placed in another field cannot be out: in, placed, not here. */
export function cycleTile(notes: Notes, symbol: string, field: number): Notes {
  const mark = markOfTile(notes, symbol, field)
  if (mark === 'in') return markPlace(notes, symbol, field, true)
  if (mark === 'notHere') return { [symbol]: 'in', ...unplace(notes, symbol, field) }
  if (mark !== 'placed') return cycleSymbol(notes, symbol)
  return isPlacedElsewhere(notes, symbol, field)
    ? markPlace(notes, symbol, field, false)
    : markSymbol(notes, symbol, undefined)
}

export function clearTile(notes: Notes, symbol: string, field: number): Notes {
  return isPlacedElsewhere(notes, symbol, field)
    ? unplace(notes, symbol, field)
    : markSymbol(notes, symbol, undefined)
}

/** Version 1.0 marked each tile by itself, by row and field (`2:3`). */
export function readNotes(saved: Notes, guesses: readonly Code[]): Notes {
  const isTile = (key: string): boolean => key.includes(':')
  const tiles = Object.keys(saved).filter(isTile)
  if (tiles.length === 0) return saved
  let notes = without(saved, isTile)
  for (const mark of MARKS.toReversed()) {
    for (const key of tiles.filter((tile) => saved[tile] === mark)) {
      const [row = 0, field = 0] = key.split(':').map(Number)
      const symbol = guesses[row]?.[field]
      if (!symbol) continue
      if (mark !== 'placed' && !notes[symbol]) notes = markSymbol(notes, symbol, mark)
      else if (mark !== 'in') notes = markPlace(notes, symbol, field, mark === 'placed')
    }
  }
  return notes
}
