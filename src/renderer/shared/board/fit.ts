// How rows share the room on the board. Every length is in rem.
import type { PinRules, Rules } from '../../../core/game/rules'

export interface Room {
  width: number
  height: number
}

/** What the board has to hold, besides the secret. */
export interface Load {
  played: number
  /** The empty rows after the row in play; Infinity where there is no limit. */
  spare: number
  inPlay: boolean
}

export interface Fit {
  /** The height of a tile in a played row. */
  size: number
  /** The same in the row in play, which stays large enough for a finger. */
  place: number
  columns: 1 | 2
  /** How many rows a column shows without scrolling. */
  perColumn: number
}

/** From one tile to the next, across and down, in tiles. */
export const PITCH = 1.14
const [LARGEST, FINGER, SMALLEST] = [3.8, 2.3, 1.5]
export const SIZES = Array.from(
  { length: Math.round((LARGEST - SMALLEST) * 20) + 1 },
  (_, step) => (LARGEST * 20 - step) / 20,
)
/** Only a short code, such as a child's, gets tiles larger than this. */
export const USUAL = 2.8
/** Room is made for several rows at a time, so that the board seldom changes under the eye. */
const STEPS = [6, 9, 12, 16, 24, 32]
const SHORT_CODE = { length: 3, steps: [2, 4, ...STEPS] }
/** Below this, as on a laptop at 200%, empty rows give their room to the played ones. */
const LOW_ROOM = 21
/** A second column is worth its break in the reading only beyond this many rows. */
const LONG_COLUMN = 12
/** The rim of the board, and the line under the secret. */
export const RIM = { width: 1.2, height: 1.5 }
/** The locks under the row in play, and its margins. */
const LOCKS = 2.25
const OK_BUTTON = 3.2

export function fieldsOf(rules: Rules): number {
  return rules.kind === 'range' ? String(rules.max).length : rules.length
}

/** The width of the column that holds the clues. */
export function clueWidth(rules: Rules, size: number, columns: 1 | 2): number {
  if (rules.kind === 'range') return 7.2
  return Math.max(rules.easyPins ? 0 : pinsWidth(rules, size), columns === 1 ? OK_BUTTON : 0)
}

export function pinsWidth({ length, symbols }: PinRules, size: number): number {
  const across = length > 3 ? Math.ceil(length / 2) : length
  return (across * 0.45 + 0.1) * size + (symbols === 'digits' ? 3 : 0)
}

function widthOf(rules: Rules, size: number, columns: 1 | 2): number {
  const fields = rules.kind === 'range' ? 3 : rules.length
  const margins = columns === 1 ? 2.9 : 2.3
  return RIM.width + columns * (margins + fields * size * PITCH + clueWidth(rules, size, columns))
}

/** The width that a board would like, where the window has it to give. */
export function widthWanted(rules: Rules, played: number): number {
  return widthOf(rules, FINGER + 0.2, played > LONG_COLUMN ? 2 : 1) + 0.5
}

/** Rows shrink, then take a second column, and only then scroll. */
export function fitRows(rules: Rules, room: Room, { played, spare, inPlay }: Load): Fit {
  const short = rules.kind === 'pins' && rules.length <= SHORT_CODE.length
  const sizes = SIZES.filter((size) => short || size <= USUAL)
  const fitsAcross = (size: number, columns: 1 | 2): boolean =>
    widthOf(rules, size, columns) <= room.width
  // A long word in a narrow window leaves no choice but to go below the smallest size.
  const widest =
    sizes.find((size) => fitsAcross(size, 1)) ??
    (SMALLEST * (room.width - 4)) / (widthOf(rules, SMALLEST, 1) - 4)

  function fitAt(size: number, columns: 1 | 2): Fit {
    const place = Math.max(size, Math.min(FINGER, widest))
    const free = room.height - RIM.height - (inPlay ? place + LOCKS : 0)
    return { size, place, columns, perColumn: Math.floor(free / (size * PITCH)) - 1 }
  }

  function largestFor(rows: number, columns: 1 | 2): Fit | undefined {
    return sizes
      .filter((size) => fitsAcross(size, columns))
      .map((size) => fitAt(size, columns))
      .find(({ perColumn }) => perColumn * columns >= rows)
  }

  // Once the round is over, no row shrinks for tries that were not needed.
  const limited = inPlay ? Number.isFinite(spare) : spare === 0
  const everyTry = limited ? largestFor(played + spare, 1) : undefined
  if (everyTry) return everyTry

  const steps = short || room.height < LOW_ROOM ? SHORT_CODE.steps : STEPS
  const step = steps.find((rows) => rows >= played) ?? played
  const smallest = fitAt(Math.min(SMALLEST, widest), 1)
  const single = largestFor(step, 1) ?? smallest
  const enough = single.perColumn >= played
  if (enough && played <= LONG_COLUMN) return single
  const double =
    largestFor(Math.max(step, 2 * LONG_COLUMN), 2) ??
    (fitsAcross(SMALLEST, 2) && smallest.perColumn > 1 ? fitAt(SMALLEST, 2) : single)
  return enough && single.size >= double.size ? single : double
}

/** Pins in one line: how wide each is, and the column that then holds them. */
export interface PinLine {
  pin: number
  clue: number
}

/** A pin on a plate of two lines, and on a plate of one, in tiles. */
const PIN = { stacked: 0.38, inLine: 0.62 }

/** Low rows leave width to spare. The pins take it, if they are larger in one line than in two. */
export function pinLineOf(
  rules: Rules,
  room: Room,
  { size, place, columns }: Fit,
): PinLine | undefined {
  if (rules.kind === 'range' || rules.easyPins) return undefined
  const across = columns === 1 ? place : size
  const usual = clueWidth(rules, across, columns)
  const most = usual + (room.width - widthOf(rules, across, columns)) / columns
  const [plate, figures] = [rules.length * 1.15 + 0.25, rules.symbols === 'digits' ? 3 : 0]
  const pin = Math.min(USUAL * PIN.stacked, size * PIN.inLine, (most - figures) / plate)
  if (pin < size * PIN.stacked * 1.1) return undefined
  return { pin, clue: Math.max(usual, pin * plate + figures) }
}
