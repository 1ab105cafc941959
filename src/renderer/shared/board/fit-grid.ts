// How a puzzle's rows and its grid of pencil marks share the board. Every length is in rem.
import { boxesOf } from '../../../core/game/pencil'
import type { PinRules } from '../../../core/game/rules'
import { PITCH, pinsWidth, RIM, SIZES, USUAL, type Fit, type Room } from './fit'

export interface GridFit {
  /** Where the board is too low for the grid to lie under the fields. */
  beside: boolean
  /** The height of a symbol's line. */
  line: number
  /** The widths of the columns before and after the fields of a row. */
  number: number
  clue: number
}

export type FitWithGrid = Fit & { grid: GridFit }

interface Load {
  given: number
  played: number
  inPlay: boolean
  hasTools: boolean
}

const FINGER = 2.5
/** A box is a little larger than a tile, since it is pressed and a tile is only read. */
const LEAD = 0.2
/** The fields' numbers over the grid, and the line of tools. */
const [HEADING, TOOLS] = [1.3, 2.3]
const GAPS = 0.6
const TILES = [...SIZES.filter((size) => size <= USUAL), 1.45, 1.4, 1.35, 1.3]
/** With lines lower than this, the grid is better off beside the rows if it gets larger there. */
const LOW_LINE = 1.7

/** Wrong answers shrink the rows and then make them scroll, but never move the grid. */
export function fitWithGrid(rules: PinRules, room: Room, load: Load): FitWithGrid {
  const { given, played, inPlay, hasTools } = load
  const lines = rules.alphabet.length
  const rowsHeight = (rows: number, size: number, place: number): number =>
    RIM.height +
    (rows + 1) * size * PITCH +
    (inPlay ? place * PITCH + 0.4 : 0) +
    (hasTools ? TOOLS : 0)
  const rowsWidth = (place: number, number: number, clue: number): number =>
    RIM.width + number + GAPS + rules.length * place * PITCH + clue

  function fit(size: number, place: number, grid: GridFit): FitWithGrid {
    const taken = rowsHeight(0, size, place) + (grid.beside ? 0 : HEADING + lines * grid.line)
    const perColumn = Math.floor((room.height - taken) / (size * PITCH) + 0.001)
    return { size, place, columns: 1, perColumn, grid }
  }

  function under(rows: number): FitWithGrid | undefined {
    for (const size of TILES) {
      const [place, number] = [Math.max(size, FINGER), 2.7]
      const line = Math.min(USUAL, (room.height - rowsHeight(rows, size, place) - HEADING) / lines)
      const clue = Math.max(pinsWidth(rules, size), rules.secretRepeats ? 4.6 : 3.2)
      const isLarge = line >= Math.min(FINGER, size + LEAD)
      if (isLarge && rowsWidth(place, number, clue) <= room.width) {
        return fit(size, place, { beside: false, line, number, clue })
      }
    }
    return undefined
  }

  /** With the shorter side of a box. */
  function beside(rows: number): { found: FitWithGrid; side: number } {
    const fits = TILES.map((size) => {
      const [number, clue] = [1.5, Math.max(pinsWidth(rules, size), 2.3)]
      const width = (room.width - rowsWidth(size, number, clue)) / boxesOf(rules, '').length
      const line = Math.min(USUAL, width * 1.4, (room.height - HEADING - 0.9) / lines)
      const found = fit(size, size, { beside: true, line, number, clue })
      const isRoomy = found.perColumn >= rows && width >= Math.min(FINGER, size + LEAD)
      return { found, side: Math.min(width, line), isRoomy }
    })
    return fits.find(({ isRoomy }) => isRoomy) ?? fits.at(-1)!
  }

  const line = under(given)?.grid.line ?? 0
  if (line < Math.min(LOW_LINE, beside(given).side)) return beside(played).found
  let rows = played
  while (rows > given && !under(rows)) rows--
  return under(rows) ?? beside(played).found
}
