import type { Mark } from '../../../core/game/play'
import { symbolName } from '../../../core/text/names'
import type { App } from '../feature'

export const MARKS = ['out', 'in', 'placed'] as const satisfies Mark[]

const ARROWS: Record<string, [rows: number, fields: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

export function fieldKey(row: number, field: number): string {
  return `${row}:${field}`
}

/**
 * The player's own marks. While notes are on, symbols and played fields take a mark instead of
 * doing what they usually do. The arrow keys move a cursor and not the focus, which stays in the
 * row in play: only there does a screen reader pass every key on.
 */
export class Notes {
  private openIn = $state<string>()
  private cursor = $state.raw<{ row: number; field: number }>()

  private readonly guesses = $derived.by(() => this.app.table.rows.map(({ guess }) => guess))
  readonly marks = $derived.by(() => this.app.table.notes ?? {})
  readonly on = $derived.by(() => this.app.table.playing && this.openIn === this.app.table.roundId)
  readonly cursorKey = $derived(
    this.on && this.cursor ? fieldKey(this.cursor.row, this.cursor.field) : undefined,
  )

  constructor(private readonly app: App) {}

  /**
   * By symbol or by `fieldKey`. A symbol that is marked out is out in the played rows too.
   * A view passes the field's symbol, so that it need not be looked at again with each new row.
   */
  markOf(key: string, symbol = this.symbolAt(key)): Mark | undefined {
    return this.marks[key] ?? (symbol && this.marks[symbol] === 'out' ? 'out' : undefined)
  }

  toggle(): void {
    this.openIn = this.on ? undefined : this.app.table.roundId
    this.cursor = undefined
    this.app.speech.say(
      this.on
        ? `${this.app.t('notes.on')} ${this.app.t('notes.how')} ${this.app.t('notes.keys')}`
        : this.app.t('notes.off'),
    )
  }

  markSymbol(symbol: string): void {
    this.cycle(symbol)
    this.app.speech.say(
      this.app.t('notes.symbol', { symbol: this.nameOf(symbol), mark: this.markName(symbol) }),
    )
  }

  markField(row: number, field: number): void {
    this.cycle(fieldKey(row, field))
    this.moveTo(row, field)
  }

  clear(): void {
    this.app.game.mark({ notes: {} })
    this.app.speech.say(this.app.t('notes.cleared'))
  }

  /** Whether the key is one for notes. */
  takeKey({ key, target }: KeyboardEvent): boolean {
    const onButton = target instanceof Element && target.matches('button:not([data-row])')
    if (key === 'Escape' || key === '#' || (key === 'Enter' && !onButton)) this.toggle()
    else if (ARROWS[key]) this.move(...ARROWS[key])
    else if (key === ' ' && !onButton) {
      if (this.cursor) this.markField(this.cursor.row, this.cursor.field)
      else this.move(0, 0)
    } else if (key === 'Backspace' || key === 'Delete') {
      if (this.cursorKey) this.set(this.cursorKey, undefined)
      this.move(0, 0)
    } else return false
    return true
  }

  private move(rows: number, fields: number): void {
    const { guesses, cursor } = this
    const last = guesses.length - 1
    if (last < 0) return this.app.speech.say(this.app.t('notes.noRows'))
    if (!cursor) return this.moveTo(last, 0)
    const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))
    const row = within(cursor.row + rows, last)
    this.moveTo(row, within(cursor.field + fields, guesses[row]!.length - 1))
  }

  private moveTo(row: number, field: number): void {
    this.cursor = { row, field }
    const symbol = this.nameOf(this.guesses[row]?.[field] ?? '')
    const mark = this.markName(fieldKey(row, field))
    this.app.speech.say(this.app.t('notes.field', { row: row + 1, field: field + 1, symbol, mark }))
  }

  private cycle(key: string): void {
    const mark = this.markOf(key)
    this.set(key, MARKS[mark ? MARKS.indexOf(mark) + 1 : 0])
  }

  private set(key: string, mark: Mark | undefined): void {
    const { [key]: _, ...others } = this.marks
    this.app.game.mark({ notes: mark ? { ...others, [key]: mark } : others })
  }

  private symbolAt(key: string): string | undefined {
    const [row, field] = key.split(':').map(Number)
    return field === undefined ? undefined : this.guesses[row!]?.[field]
  }

  private markName(key: string): string {
    return this.app.t(`notes.mark.${this.markOf(key) ?? 'none'}`)
  }

  private nameOf(symbol: string): string {
    return this.app.table.rules ? symbolName(this.app.t, this.app.table.rules, symbol) : symbol
  }
}
