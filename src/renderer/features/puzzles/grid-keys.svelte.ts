import { cursorOf } from '../../../core/game/draft'
import { boxesOf, type Box } from '../../../core/game/pencil'
import { latinKey, typedBy, type KeyPress } from '../../../core/keys'
import { fieldLine, leftLine, secretLines } from '../../../core/wording/puzzles'
import { rowSentences, sentences } from '../../../core/wording/sentences'
import { focusBoard } from '../../shared/focus'
import type { App } from '../feature'
import type { Pencil } from './pencil.svelte'

const MOVES: Record<string, [lines: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
}

const hasFocus = (): boolean => !!document.activeElement?.closest('[data-pencil]')

/** The grid by keyboard and by ear: its cursor, and the keys that read what the eye gets at a glance. */
export class GridKeys {
  private at = $state.raw({ line: 0, column: 0 })
  private lastRead = { roundId: '', row: -1 }
  private explained = false

  /** The symbols run down and the fields across, at every size. */
  readonly cursor = $derived(this.within(this.at.line, this.at.column))
  readonly box: Box | undefined = $derived.by(() => {
    const { rules } = this.pencil
    return rules && boxesOf(rules, rules.alphabet.charAt(this.cursor.line))[this.cursor.column]
  })

  constructor(
    private readonly app: App,
    private readonly pencil: Pencil,
  ) {}

  /** Into the grid, and from there back to the row. */
  enter(): void {
    if (hasFocus()) return focusBoard()
    if (!this.pencil.rules) return this.answer(this.app.t('pencil.noGrid'))
    document.querySelector<HTMLElement>('[data-pencil] [tabindex="0"]')?.focus()
  }

  /** Only the first time, since screen readers pass over a toolbar's description. */
  explain(): void {
    const { session, speech, t } = this.app
    if (!this.explained && !session.settings.shortSpeech) speech.say(t('pencil.keys'))
    this.explained = true
  }

  moveTo(line: number, column: number): void {
    this.at = this.within(line, column)
  }

  /**
   * Whether the key is the grid's. A symbol's key marks that symbol in the cursor's column. The
   * cursor stays, since Orca reads a box twice that gets the focus and a new name together.
   */
  take(press: KeyPress): boolean {
    const { box, pencil } = this
    const { rules } = pencil
    if (!rules || !box || press.altKey) return false
    if (press.ctrlKey || press.metaKey) {
      const number = /^(?:Digit|Numpad)([1-9])$/.exec(press.code)?.[1]
      if (number) this.readRow(Number(number) - 1)
      return !!number
    }
    const move = MOVES[press.key]
    const typed = typedBy(press, rules)
    const action = this.actionFor(press)
    if (move) this.move(...move)
    else if (typed && rules.alphabet.includes(typed)) pencil.press({ ...box, symbol: typed }, true)
    else if (action) action()
    // Nothing that is typed here may end up in the row, and from there as a wrong answer.
    else if (typed?.trim() || press.key === 'Backspace' || press.key === 'Delete') {
      this.answer(this.app.t('pencil.keys'))
    } else return false
    return true
  }

  /** The field that the grid's cursor is in, or else the one at the cursor of the row. */
  readField(): void {
    const { play, rules, rows } = this.app.table
    if (rules?.kind !== 'pins' || !play) return
    const { t } = this.app
    const inGrid = hasFocus() && this.box
    if (inGrid && !('field' in inGrid)) return this.answer(t('pencil.noField'))
    const field = inGrid && 'field' in inGrid ? inGrid.field : cursorOf(play.draft)
    this.answer(rows.length > 0 ? fieldLine(t, rules, rows, field) : t('access.noRows'))
  }

  private actionFor(press: KeyPress): (() => unknown) | undefined {
    const { commands, table } = this.app
    const step = press.shiftKey ? -1 : 1
    const actions: Record<string, () => unknown> = {
      R: () => this.readNextRow(step),
      L: () => this.readLeft(),
      F: () => this.readField(),
      S: () => commands.run(table.checkpoint ? 'dropSupposed' : 'suppose'),
      K: () => commands.run('keepSupposed'),
      P: () => commands.run('settledToRow'),
    }
    return actions[latinKey(press).toUpperCase()]
  }

  private move(lines: number, columns: number): void {
    const from = this.cursor
    const to = this.within(from.line + lines, from.column + columns)
    if (to.line === from.line && to.column === from.column) this.answer(this.app.t('pencil.edge'))
    else this.at = to
  }

  private readNextRow(step: number): void {
    const { roundId, rows } = this.app.table
    const last = this.lastRead.roundId === roundId ? this.lastRead.row : Math.min(0, -step)
    this.readRow((last + step + rows.length) % rows.length)
  }

  private readRow(row: number): void {
    const { session, speech, t, table } = this.app
    if (!table.round) return
    if (row >= table.rows.length) return this.answer(t('pencil.noRow', { row: row + 1 }))
    this.lastRead = { roundId: table.roundId ?? '', row }
    speech.answer(
      rowSentences(t, table.round, row, session.settings.shortSpeech ? 'short' : 'full'),
    )
  }

  private readLeft(): void {
    const { t } = this.app
    const { box } = this
    const { rules, shown } = this.pencil
    if (!rules || !box) return
    if ('field' in box) return this.answer(leftLine(t, rules, shown.notes, box.field))
    this.answer(secretLines(t, rules, shown.notes).join(' ') || t('pencil.noneWithin'))
  }

  private answer(text: string): void {
    this.app.speech.answer(sentences(this.app.t, text))
  }

  private within(line: number, column: number): { line: number; column: number } {
    const { rules } = this.pencil
    const clamp = (value: number, count = 1): number => Math.max(0, Math.min(count - 1, value))
    return {
      line: clamp(line, rules?.alphabet.length),
      column: clamp(column, rules && boxesOf(rules, '').length),
    }
  }
}
