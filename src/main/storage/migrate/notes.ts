import type { Code } from '../../../core/game/clue'
import { markPlace, MARKS, markSymbol, type Notes } from '../../../core/game/notes'

/** Version 1.0 marked each tile by itself, by row and field (`2:3`). */
export function readNotes(saved: Notes, guesses: readonly Code[]): Notes {
  const isTile = (key: string): boolean => key.includes(':')
  const tiles = Object.keys(saved).filter(isTile)
  if (tiles.length === 0) return saved
  let notes = Object.fromEntries(Object.entries(saved).filter(([key]) => !isTile(key)))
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
