import { stampOf } from '../../basics/stamp'
import { readDate, type DateOrder, type Readings } from './dates'

/** A date whose day and month cannot be told apart, for the question to the player. */
export interface OpenDate {
  line: number
  text: string
  dmy: string
  mdy: string
}

/**
 * The dates of one file. All are noted before any is settled, because a `24/12/2023` on the last
 * line shows how to read the first.
 */
export class FileDates {
  readonly #readings = new Map<string, Readings | null>()
  /** The orders of the dates that can be read in only one. */
  readonly #shown = new Set<DateOrder>()
  /** The older game pads day-first dates and no others, until a spreadsheet respells them. */
  #paddingTells: boolean
  /** The first date that was left open. */
  open: OpenDate | null = null

  constructor(
    older: boolean,
    private readonly chosen?: DateOrder,
  ) {
    this.#paddingTells = older
  }

  note(text: string): void {
    if (this.#readings.has(text)) return
    const readings = readDate(text)
    this.#readings.set(text, readings)
    if (!readings || (readings.dmy && readings.mdy)) return
    const order = readings.dmy ? 'dmy' : 'mdy'
    this.#shown.add(order)
    if (!OLDER_SPELLING[order].test(text)) this.#paddingTells = false
  }

  /** null for text that is no date. An open date is read day first, and kept in `open`. */
  settle(text: string, line: number): string | null {
    const { dmy = null, mdy = null } = this.#readings.get(text) ?? {}
    if (!dmy || !mdy || dmy === mdy) return dmy ?? mdy
    const order = this.#orderOf(text) ?? this.chosen
    if (!order) this.open ??= { line, text, dmy, mdy }
    return order === 'mdy' ? mdy : dmy
  }

  #orderOf(text: string): DateOrder | undefined {
    // One file of the older game can mix orders, so there each date has to speak for itself.
    const orders = this.#paddingTells
      ? ORDERS.filter((order) => OLDER_SPELLING[order].test(text))
      : [...this.#shown]
    return orders.length === 1 ? orders[0] : undefined
  }
}

const ORDERS = ['dmy', 'mdy'] as const

const OLDER_SPELLING: Record<DateOrder, RegExp> = {
  dmy: /^\d\d\/\d\d\/\d{4}$/,
  mdy: /^[1-9]\d?\/[1-9]\d?\/\d{4}$/,
}

/** For a line that names no offset: that of this computer's time zone at the time. */
export function localOffset(date: string, time: string): number {
  return Math.round(stampOf(new Date(`${date}T${time}`)).offset)
}
