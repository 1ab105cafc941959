export type Mark = 'in' | 'out' | 'placed'

/**
 * The player's marks: by symbol (`E`), by symbol and field, from 0 (`E@2`), and on whether a symbol
 * occurs so many times or more (`E#2`). Keys, tiles and the grid all show these, so they agree.
 */
export type Notes = Record<string, Mark>

/** While the player supposes something, `checkpoint` has the notes as they stood before. */
export interface Marks {
  notes: Notes
  checkpoint?: Notes
}

/** The counts that can be noted. A fourth of a kind is too rare for a box of its own. */
export const COUNTS = [2, 3]

/** `notHere`: the symbol is not in the tile's field, but may be in another. */
export type TileMark = Mark | 'notHere'

export const MARKS = ['out', 'in', 'placed'] as const satisfies Mark[]

export const placeKey = (symbol: string, field: number): string => `${symbol}@${field}`
export const copyKey = (symbol: string, times: number): string =>
  times === 1 ? symbol : `${symbol}#${times}`

function without(notes: Notes, drops: (key: string, mark: Mark) => boolean): Notes {
  return Object.fromEntries(Object.entries(notes).filter(([key, mark]) => !drops(key, mark)))
}

/** In how many fields the symbol is ticked. */
export function ticksOf(notes: Notes, symbol: string): number {
  return Object.keys(notes).filter((key) => key.startsWith(`${symbol}@`) && notes[key] === 'placed')
    .length
}

/** What a key shows: also what follows from a tick in a field, or from a count. */
export function markOfSymbol(notes: Notes, symbol: string): Mark | undefined {
  if (ticksOf(notes, symbol) > 0) return 'placed'
  const isCounted = COUNTS.some((times) => notes[copyKey(symbol, times)] === 'in')
  return notes[symbol] ?? (isCounted ? 'in' : undefined)
}

export function markOfTile(notes: Notes, symbol: string, field: number): TileMark | undefined {
  const [general, here] = [markOfSymbol(notes, symbol), notes[placeKey(symbol, field)]]
  if (here && general !== 'out') return here === 'placed' ? 'placed' : 'notHere'
  return general === 'placed' ? 'in' : general
}

/** A symbol that is out, or unmarked again, loses its other marks. */
export function markSymbol(notes: Notes, symbol: string, mark: Mark | undefined): Notes {
  if (mark && mark !== 'out') return { ...notes, [symbol]: mark }
  const others = without(notes, (key) => key.startsWith(symbol))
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
  return old === 'placed' && rest[symbol] === 'placed' && ticksOf(rest, symbol) === 0
    ? { ...rest, [symbol]: 'in' }
    : rest
}

function isPlacedElsewhere(notes: Notes, symbol: string, field: number): boolean {
  return ticksOf(notes, symbol) > Number(notes[placeKey(symbol, field)] === 'placed')
}

/** Out, in, placed, none. */
export function cycleSymbol(notes: Notes, symbol: string): Notes {
  const mark = markOfSymbol(notes, symbol)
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
