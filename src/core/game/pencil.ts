// A puzzle's grid of pencil marks. It shows the same notes as the keys and the tiles. A mark is
// changed by going round its states, so passing through one must not wipe out any other mark.
import type { Notes } from './notes'
import type { PinRules } from './rules'

/** `taken`: another symbol is ticked in this field. */
export type CellMark = 'open' | 'crossed' | 'taken' | 'placed'
export type WholeMark = 'none' | 'out' | 'in'

const placedKeys = (notes: Notes): string[] =>
  Object.keys(notes).filter((key) => key.includes('@') && notes[key] === 'placed')

const isPlaced = (notes: Notes, symbol: string): boolean =>
  placedKeys(notes).some((key) => key.startsWith(symbol))

const isFilled = (notes: Notes, field: number): boolean =>
  placedKeys(notes).some((key) => key.endsWith(`@${field}`))

export function markOfCell(notes: Notes, symbol: string, field: number): CellMark {
  const here = notes[`${symbol}@${field}`]
  if (here === 'placed') return 'placed'
  if (here || notes[symbol] === 'out') return 'crossed'
  return isFilled(notes, field) ? 'taken' : 'open'
}

export function markOfWhole(notes: Notes, symbol: string): WholeMark {
  if (notes[symbol] === 'out') return 'out'
  return notes[symbol] || isPlaced(notes, symbol) ? 'in' : 'none'
}

/** Crossed out, ticked, open again. A field has one tick at most. */
export function cycleCell(notes: Notes, symbol: string, field: number): Notes {
  const key = `${symbol}@${field}`
  const { [key]: here, ...rest } = notes
  if (notes[symbol] === 'out') delete rest[symbol]
  else if (!here) return { ...rest, [key]: 'out' }
  if (here !== 'placed') return isFilled(notes, field) ? rest : { ...rest, [key]: 'placed' }
  return rest[symbol] === 'placed' && !isPlaced(rest, symbol) ? { ...rest, [symbol]: 'in' } : rest
}

/** Out, in, unmarked again. A symbol that is ticked in a field stays in. */
export function cycleWhole(notes: Notes, symbol: string): Notes {
  if (isPlaced(notes, symbol)) return notes
  const { [symbol]: mark, ...rest } = notes
  if (!mark) return { ...rest, [symbol]: 'out' }
  return mark === 'out' ? { ...rest, [symbol]: 'in' } : rest
}

/** For each field, the symbols that the marks leave. */
export function symbolsLeft({ alphabet, length }: PinRules, notes: Notes): string[][] {
  return Array.from({ length }, (_, field) =>
    [...alphabet].filter((symbol) => ['open', 'placed'].includes(markOfCell(notes, symbol, field))),
  )
}
