import type { Code, Pin, Pins } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { contains, isPlace, timesIn, type Copy, type Known, type Part, type Place } from './known'

/** A row as the rules read it. */
export interface ReadRow extends Pins {
  index: number
  guess: Code
  places: Place[]
  copies: Copy[]
  /** With easy pins, each field's own. */
  own?: readonly (Pin | null)[]
}

/** The parts of a row that compete for its pins, or its black pins, sorted by what is known. */
export interface Tally {
  row: number
  guess: Code
  pins: number
  parts: Part[]
  sure: Part[]
  open: Part[]
  gone: Part[]
}

export function readRows(rows: readonly Row[]): ReadRow[] {
  return rows.map(({ guess, clue }, index) => {
    const { black, white, fields: own } = clue as Pins
    const places = [...guess].map((symbol, field) => ({ symbol, field }))
    const copies = places.map(({ symbol, field }) => ({
      symbol,
      times: timesIn(guess.slice(0, field + 1), symbol),
    }))
    return { index, guess, black, white, places, copies, own }
  })
}

/** All that a rule may look at. Neither the secret nor a word list is part of it. */
export class Position {
  private pinTallies?: Tally[]
  private blackTallies?: Tally[]

  constructor(
    readonly rules: PinRules,
    readonly rows: readonly ReadRow[],
    readonly known: Known,
    /** Every fact matters. */
    readonly thorough = false,
  ) {}

  at(known: Known): Position {
    return new Position(this.rules, this.rows, known, this.thorough)
  }

  /** The rows whose pins do not say which field earned them. */
  get grouped(): ReadRow[] {
    return this.rows.filter(({ own }) => !own)
  }

  get pins(): Tally[] {
    return (this.pinTallies ??= this.grouped.map((row) =>
      this.tally(row, row.copies, row.black + row.white),
    ))
  }

  get blacks(): Tally[] {
    return (this.blackTallies ??= this.grouped.map((row) => this.tally(row, row.places, row.black)))
  }

  /** That green is not there four times is true, but worth no sentence until it bears on something. */
  matters(part: Part): boolean {
    if (this.thorough || isPlace(part) || this.known.min(part.symbol) >= part.times - 1) return true
    return this.rows.some(({ guess }) => contains(guess, part))
  }

  private tally({ index, guess }: ReadRow, parts: Part[], pins: number): Tally {
    const tally: Tally = { row: index, guess, pins, parts, sure: [], open: [], gone: [] }
    for (const part of parts) {
      const has = this.known.has(part)
      ;(has === undefined ? tally.open : has ? tally.sure : tally.gone).push(part)
    }
    return tally
  }
}

/** The parts of a row that may earn a pin, in the row's order. */
export function leftOf({ parts, gone }: Tally): Part[] {
  return parts.filter((part) => !gone.includes(part))
}

export function fieldsOf(parts: readonly Part[]): number[] {
  return parts.filter(isPlace).map(({ field }) => field)
}
