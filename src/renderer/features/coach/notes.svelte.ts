import {
  clearTile,
  cycleSymbol,
  cycleTile,
  markOfSymbol,
  markOfTile,
  type Notes as Marks,
} from '../../../core/game/notes'
import { symbolName } from '../../../core/wording/names'
import { shownMarks } from '../board'
import type { App } from '../feature'

const ARROWS: Record<string, [rows: number, fields: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

/**
 * The player's own marks. While notes are on, symbols and played fields take a mark instead of
 * doing what they usually do. The arrow keys move a cursor and not the focus, which stays in the
 * row in play: only there does a screen reader pass every key on.
 */
export class Notes {
  private openIn = $state<string>()
  private at = $state.raw<{ row: number; field: number }>()

  private readonly guesses = $derived.by(() => this.app.table.rows.map(({ guess }) => guess))
  readonly marks: Marks = $derived.by(() => this.app.table.notes ?? {})
  readonly shown = $derived.by(() => shownMarks(this.app))
  readonly on = $derived.by(() => this.app.table.playing && this.openIn === this.app.table.roundId)
  readonly cursor = $derived(this.on ? this.at : undefined)

  constructor(private readonly app: App) {}

  toggle(): void {
    const { table, speech, t } = this.app
    this.openIn = this.on ? undefined : table.roundId
    this.at = undefined
    speech.say(this.on ? `${t('notes.on')} ${t('notes.how')} ${t('notes.keys')}` : t('notes.off'))
  }

  markSymbol(symbol: string): void {
    const { game, speech, t } = this.app
    game.mark({ notes: cycleSymbol(this.marks, symbol) })
    const mark = t(`notes.mark.${markOfSymbol(this.marks, symbol) ?? 'none'}`)
    speech.say(t('notes.symbol', { symbol: this.nameOf(symbol), mark }))
  }

  markField(row: number, field: number, change = cycleTile): void {
    this.app.game.mark({ notes: change(this.marks, this.guesses[row]!.charAt(field), field) })
    this.moveTo(row, field)
  }

  /** Whether the key is one for notes. */
  takeKey({ key, target }: KeyboardEvent): boolean {
    const onButton = target instanceof Element && target.matches('button:not([data-row])')
    if (key === 'Escape' || key === '#' || (key === 'Enter' && !onButton)) this.toggle()
    else if (ARROWS[key]) this.move(...ARROWS[key])
    else if (key === ' ' && !onButton) this.markAtCursor(cycleTile)
    else if (key === 'Backspace' || key === 'Delete') this.markAtCursor(clearTile)
    else return false
    return true
  }

  private markAtCursor(change: typeof cycleTile): void {
    if (this.at) this.markField(this.at.row, this.at.field, change)
    else this.move(0, 0)
  }

  private move(rows: number, fields: number): void {
    const { guesses, at } = this
    const last = guesses.length - 1
    if (last < 0) return this.app.speech.say(this.app.t('notes.noRows'))
    if (!at) return this.moveTo(last, 0)
    const within = (value: number, most: number): number => Math.max(0, Math.min(most, value))
    const row = within(at.row + rows, last)
    this.moveTo(row, within(at.field + fields, guesses[row]!.length - 1))
  }

  private moveTo(row: number, field: number): void {
    const { speech, t } = this.app
    this.at = { row, field }
    const symbol = this.guesses[row]!.charAt(field)
    const mark = t(`notes.mark.${markOfTile(this.marks, symbol, field) ?? 'none'}`)
    speech.say(
      t('notes.field', { row: row + 1, field: field + 1, symbol: this.nameOf(symbol), mark }),
    )
  }

  private nameOf(symbol: string): string {
    const { table, t } = this.app
    return table.rules ? symbolName(t, table.rules, symbol) : symbol
  }
}
