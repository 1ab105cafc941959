// How single values are spelled in the CSV. Each `makeX` has its `readX`, which gives null for a
// cell that it cannot read.
import { checkCustom, type Custom } from '../../game/custom'
import type { Move } from '../../game/round'
import { twoDigits } from '../../basics/days'

const NEEDS_GUARD = /^[=+\-@'\t\r\n]/

/** Keeps a spreadsheet from running text as a formula. */
export function makeText(text: string): string {
  return NEEDS_GUARD.test(text) ? `'${text}` : text
}

/** An apostrophe that guards nothing is part of the text, as in the Dutch `'t Hart`. */
export function readText(cell: string): string {
  return cell.startsWith("'") && NEEDS_GUARD.test(cell.slice(1)) ? cell.slice(1) : cell
}

/** In brackets, no spreadsheet takes `0123`, `TRUE` or `MAR1` for a number, a truth or a date. */
export function makeLiteral(text: string | undefined): string {
  return text === undefined ? '' : `[${text}]`
}

export function readLiteral(cell: string): string {
  return cell.startsWith('[') && cell.endsWith(']') ? cell.slice(1, -1) : cell
}

/** `[1122] hint [1344] end` */
export function makeMoves(moves: readonly Move[]): string {
  return moves.map((move) => (move.type === 'guess' ? makeLiteral(move.code) : move.type)).join(' ')
}

export function readMoves(cell: string): Move[] | null {
  const moves: Move[] = []
  for (const word of cell.split(/\s+/)) {
    const type = word.toLowerCase()
    if (type === 'hint' || type === 'end') moves.push({ type })
    else if (word.startsWith('[')) moves.push({ type: 'guess', code: readCode(word) })
    else return null
  }
  return moves
}

export function readCode(cell: string): string {
  return readLiteral(cell)
    .normalize()
    .replace(/./gu, (sign) => (sign.toUpperCase().length > sign.length ? sign : sign.toUpperCase()))
}

/** A whole number, also as a spreadsheet dresses it: `1,778`, `1.778`, `1 778`, `9.00`. */
export function readCount(cell: string): number | null {
  // `1.778E+03` is whole too, but `1.78E+03` has been rounded.
  const [, first, rest = '', power] = /^(\d)(?:[.,](\d+))?E\+(0\d)$/i.exec(cell) ?? []
  if (first) {
    const value = Number(`${first}.${rest}e${power}`)
    return rest.length >= Number(power) && Number.isInteger(value) ? value : null
  }
  const digits = /^\d{1,15}$/.test(cell)
    ? cell
    : /^(\d{1,15}|[1-9]\d{0,2}(?:[.,'’\s]\d{3}){1,4})(?:[.,]00?)?$/
        .exec(cell)?.[1]
        ?.replace(/\D/g, '')
  return digits === undefined ? null : Number(digits)
}

/** A script may time to a fraction. Three decimals are left to `readCount`, as thousands. */
export function readSeconds(cell: string): number | null {
  const fraction = /^\d{1,9}[.,](\d\d?|\d{4,})$/.test(cell)
  return fraction ? Math.round(Number(cell.replace(',', '.'))) : readCount(cell)
}

/** `UTC+01:00`: a bare `+01:00` would be a formula. */
export function makeOffset(minutes: number): string {
  const size = Math.abs(minutes)
  return `UTC${minutes < 0 ? '-' : '+'}${twoDigits(Math.floor(size / 60))}:${twoDigits(size % 60)}`
}

export function readOffset(cell: string): number | null {
  const [, sign, hours, minutes] = /^UTC([-+−])(\d\d):([0-5]\d)$/i.exec(cell) ?? []
  const size = Number(hours) * 60 + Number(minutes)
  if (!sign || size > 24 * 60) return null
  return sign === '+' ? size : 0 - size
}

/** `4 of 6 colours / repeats / 10 tries` */
export function makeCustom({ length, count, symbols, repeats, tries }: Custom): string {
  const repeating = repeats ? 'repeats' : 'no repeats'
  return `${length} of ${count} ${symbols} / ${repeating} / ${tries ?? 'unlimited'} tries`
}

const CUSTOM = /^(\d+) of (\d+) (colours|digits) \/ (no )?repeats \/ (\d+|unlimited) tries$/

export function readCustom(cell: string): Custom | null {
  const [, length, count, symbols, no, tries] = CUSTOM.exec(cell.toLowerCase()) ?? []
  const custom = checkCustom({
    length: Number(length),
    symbols: symbols === 'digits' ? 'digits' : 'colours',
    count: Number(count),
    repeats: !no,
    tries: tries === 'unlimited' ? null : Number(tries),
  })
  return custom.ok ? custom.value : null
}

export function readYesNo(cell: string): boolean | null {
  if (/^(yes|true)$/i.test(cell)) return true
  return /^(no|false)$/i.test(cell) ? false : null
}
