// A puzzle's grid of pencil marks. It shows the same notes as the keys and the tiles. A mark is
// changed by going round its states, so passing through one must not wipe out any other mark.
import { copyKey, COUNTS, placeKey, ticksOf, type Marks, type Notes } from './notes'
import type { PinRules } from './rules'

/** What a box asks: is the symbol in this field, or in the secret at least so many times? */
export type Box = { symbol: string; field: number } | { symbol: string; times: number }

/** A field is ticked, and a symbol that is in the secret is circled. `closed`: by another mark. */
export type BoxMark = 'open' | 'crossed' | 'closed' | 'circled' | 'ticked'

/** A symbol's line: the whole secret, each field, and where symbols repeat, the counts. */
export function boxesOf({ length, secretRepeats }: PinRules, symbol: string): Box[] {
  const fields = Array.from({ length }, (_, field) => ({ symbol, field }))
  const counts = COUNTS.flatMap((times) => (secretRepeats ? { symbol, times } : []))
  return [{ symbol, times: 1 }, ...fields, ...counts]
}

export function keyOf(box: Box): string {
  return 'field' in box ? placeKey(box.symbol, box.field) : copyKey(box.symbol, box.times)
}

const isFilled = (notes: Notes, field: number): boolean =>
  Object.keys(notes).some((key) => key.endsWith(`@${field}`) && notes[key] === 'placed')

/** Other marks of the symbol say that it is there so many times. */
function isImplied(notes: Notes, symbol: string, times: number): boolean {
  const more = COUNTS.some((other) => other > times && notes[copyKey(symbol, other)] === 'in')
  return more || ticksOf(notes, symbol) >= times
}

/** The marks that cross out fewer of the symbol, and so this many too. */
function closersOf(notes: Notes, symbol: string, times: number): string[] {
  const fewer = [1, ...COUNTS].filter((other) => other < times)
  return fewer.map((other) => copyKey(symbol, other)).filter((key) => notes[key] === 'out')
}

export function markOfBox(notes: Notes, box: Box): BoxMark {
  const own = notes[keyOf(box)]
  if ('field' in box) {
    if (own === 'placed') return 'ticked'
    if (own || notes[box.symbol] === 'out') return 'crossed'
    return isFilled(notes, box.field) ? 'closed' : 'open'
  }
  if (own) return own === 'out' ? 'crossed' : 'circled'
  if (isImplied(notes, box.symbol, box.times)) return 'circled'
  return closersOf(notes, box.symbol, box.times).length > 0 ? 'closed' : 'open'
}

/** The box has changed since the player began to suppose. */
export function isSupposed({ notes, checkpoint }: Marks, box: Box): boolean {
  return !!checkpoint && markOfBox(checkpoint, box) !== markOfBox(notes, box)
}

/** Crossed out; ticked or circled; open again. */
export function cycleBox(notes: Notes, box: Box): Notes {
  return 'field' in box
    ? cycleField(notes, box.symbol, box.field)
    : cycleCopy(notes, box.symbol, box.times)
}

/** A field has one tick at most. */
function cycleField(notes: Notes, symbol: string, field: number): Notes {
  const key = placeKey(symbol, field)
  const { [key]: here, ...rest } = notes
  if (notes[symbol] === 'out') delete rest[symbol]
  else if (!here) return { ...rest, [key]: 'out' }
  if (here !== 'placed') return isFilled(notes, field) ? rest : { ...rest, [key]: 'placed' }
  const wasLast = rest[symbol] === 'placed' && ticksOf(rest, symbol) === 0
  return wasLast ? { ...rest, [symbol]: 'in' } : rest
}

/** A circle that other marks imply stays. */
function cycleCopy(notes: Notes, symbol: string, times: number): Notes {
  const key = copyKey(symbol, times)
  const { [key]: own, ...rest } = notes
  if (isImplied(notes, symbol, times)) return own === 'out' ? rest : notes
  if (own && own !== 'out') return rest
  const closers = closersOf(notes, symbol, times)
  if (!own && closers.length === 0) return { ...rest, [key]: 'out' }
  for (const closer of closers) delete rest[closer]
  return { ...rest, [key]: 'in' }
}

/** For each field, the symbols that the marks leave. */
export function symbolsLeft({ alphabet, length }: PinRules, notes: Notes): string[][] {
  return Array.from({ length }, (_, field) =>
    [...alphabet].filter((symbol) =>
      ['open', 'ticked'].includes(markOfBox(notes, { symbol, field })),
    ),
  )
}

/** How often the marks say that a symbol occurs; `most` is left out while they do not say. */
export function countOf(notes: Notes, symbol: string): { least: number; most?: number } {
  const marks = [1, ...COUNTS].map((times) => markOfBox(notes, { symbol, times }))
  const crossed = marks.indexOf('crossed')
  const least = marks.lastIndexOf('circled') + 1
  return crossed < 0 ? { least } : { least, most: crossed }
}
