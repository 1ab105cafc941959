import type { Message } from '../../text/translator'
import { BadLine, shown } from './bad-line'
import { FileDates, type OpenDate } from './date-order'
import type { DateOrder } from './dates'
import { columnName, type Header } from './header'
import { OLDER_COLUMNS, readOlderRow } from './older-file'
import { readRow, type Imported } from './read-row'
import { COLUMNS, FIXED_COLUMNS } from './row'

export interface Line {
  /** Counted from 1, as an editor does. */
  number: number
  cells: string[]
  /** The line cannot be split properly: it is cut short, or a quote never closes. */
  broken?: 'short' | 'quote'
}

export interface Problem {
  line: number
  cause: Message
}

/** A file is imported whole or not at all. */
export type Reading =
  | { kind: 'games'; games: Imported[] }
  | { kind: 'bad'; problems: Problem[]; count: number }
  | { kind: 'question'; date: OpenDate }

const PROBLEMS_SHOWN = 20
const TOTAL =
  /^(?:(?:grand |sub|eind)?tota+l\p{L}*(?: \p{L}+)?|(?:gesamt)?(?:summe|ergebnis)|(?:ins)?gesamt|sum|suma|som|somm[ae]):?$/iu

/** Turns the lines under a header into games. Give every line to `note`, then every line to `read`. */
export class TableReader {
  readonly #dates: FileDates
  readonly #places: Map<string, number>
  readonly #games = new Map<string, { game: Imported; line: number }>()
  readonly #repeats = new Map<string, number>()
  readonly #problems: Problem[] = []

  constructor(
    private readonly header: Header,
    order?: DateOrder,
  ) {
    this.#dates = new FileDates(header.older, order)
    this.#places = new Map(header.names.map((name, place) => [name, place]))
  }

  note(line: Line): void {
    this.#dates.note(this.#cell(line, 'date'))
  }

  read(line: Line): void {
    if (!line.broken && (line.cells.every((cell) => cell.trim() === '') || this.#isHeader(line)))
      return
    try {
      this.#keep(this.#gameOf(line), line.number)
    } catch (thrown) {
      if (!(thrown instanceof BadLine)) throw thrown
      const { cause } = this.#isTotal(line) ? new BadLine('total') : thrown
      this.#problems.push({ line: line.number, cause })
    }
  }

  finish(): Reading {
    const count = this.#problems.length
    if (count > 0) return { kind: 'bad', problems: this.#problems.slice(0, PROBLEMS_SHOWN), count }
    if (this.#dates.open) return { kind: 'question', date: this.#dates.open }
    return { kind: 'games', games: Array.from(this.#games.values(), ({ game }) => game) }
  }

  /** Files that were joined end to end have their header more than once. */
  #isHeader(line: Line): boolean {
    const needed = this.header.older ? OLDER_COLUMNS : FIXED_COLUMNS
    return needed.every((name) => columnName(this.#cell(line, name)) === name)
  }

  /** A spreadsheet's row of sums has a label or nothing where a game has its date. */
  #isTotal(line: Line): boolean {
    const cells = line.cells.map((cell) => cell.trim()).filter(Boolean)
    if (line.broken === 'quote' || /^\d+[-./]\d+[-./]\d/.test(this.#cell(line, 'date')))
      return false
    return cells.some((cell) => TOTAL.test(cell)) || cells.every((cell) => /^[\d\s.,]+$/.test(cell))
  }

  #gameOf(line: Line): Imported {
    if (line.broken) throw new BadLine(line.broken)
    const expected = this.header.names.length
    if (line.cells.slice(expected).some((cell) => cell !== '')) {
      throw new BadLine('long', { found: line.cells.length, expected })
    }
    const date = this.#dates.settle(this.#cell(line, 'date'), line.number)
    return this.header.older
      ? readOlderRow(this.#cells(line, OLDER_COLUMNS), date, this.#repeats)
      : readRow(this.#cells(line, COLUMNS), date)
  }

  #keep(game: Imported, line: number): void {
    const first = this.#games.get(game.id)
    if (!first) this.#games.set(game.id, { game, line })
    else if (JSON.stringify(first.game) !== JSON.stringify(game)) {
      throw new BadLine('sameId', { value: shown(game.id), first: first.line })
    }
  }

  #cell({ cells }: Line, column: string): string {
    const place = this.#places.get(column)
    const cell = place === undefined ? '' : (cells[place] ?? '')
    // An id is any text, so spaces that were quoted belong to it.
    return column === 'id' ? cell : cell.trim()
  }

  #cells<Name extends string>(line: Line, columns: readonly Name[]): Record<Name, string> {
    const cells = {} as Record<Name, string>
    for (const column of columns) cells[column] = this.#cell(line, column)
    return cells
  }
}
