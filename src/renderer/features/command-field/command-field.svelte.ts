import { tick } from 'svelte'
import type { CommandId } from '../../../core/commands'
import type { Lit } from '../../../core/reasoning/lit'
import { symbolReading } from '../../../core/wording/readings'
import { sentences } from '../../../core/wording/sentences'
import { focusedRow, focusRow } from '../../shared/focus'
import type { App } from '../feature'
import { askedBoard, type AskedBoard } from './asked-board'
import CommandDialog from './CommandDialog.svelte'

/** Rows, keys and the cells of a grid are typed or walked to, and are no commands. */
const BUTTONS = 'button:enabled:not([data-row], [data-symbol], [role=grid] *, [inert] *)'

/** The buttons that can be pressed now, by their names. Of two with one name, the first. */
function buttonsInView(): Map<string, HTMLElement> {
  const named = [...document.querySelectorAll<HTMLElement>(BUTTONS)]
    .filter((button) => button.checkVisibility() && button.ariaDisabled !== 'true')
    .map(
      (button) =>
        [(button.ariaLabel ?? button.innerText).replace(/\s+/g, ' ').trim(), button] as const,
    )
    .filter(([name]) => name.length > 1)
  return new Map(named.filter(([name], at) => named.findIndex(([one]) => one === name) === at))
}

/** Opens the field, and does what was asked there once the board has the focus back. */
export class CommandField {
  /** The rows and tiles of the symbol that was asked about. */
  lit = $state.raw<Partial<Lit>>()

  constructor(private readonly app: App) {}

  /** The dialog is loaded with the page, so that what is typed straight after Ctrl+K reaches it. */
  async open(): Promise<void> {
    const { dialogs } = this.app
    const row = focusedRow()
    const board = askedBoard(this.app)
    const inView = buttonsInView()
    const buttons = [...inView.keys()]
    const asked = await dialogs.open(async () => ({ default: CommandDialog }), { board, buttons })
    if (asked === undefined) return
    if (typeof asked === 'number') {
      await tick()
      return dialogs.handOver(() => inView.get(buttons[asked]!)?.click())
    }
    if (!(typeof asked === 'string' ? dialogs.allow(asked) : board?.inDialog)) dialogs.closeAll()
    await tick()
    this.lit = undefined
    if (typeof asked === 'string') dialogs.handOver(() => this.run(asked, row))
    else if (asked.type === 'row') focusRow(asked.row, board?.inDialog ? '[role=dialog]' : 'main')
    else if (board && asked.symbol) this.tellOf(board, asked.symbol)
  }

  /** A command may work on the row that had the focus. */
  private run(id: CommandId, row: number | undefined): void {
    if (row !== undefined) focusRow(row)
    void this.app.commands.run(id)
  }

  private tellOf(board: AskedBoard, symbol: string): void {
    const { session, speech, t } = this.app
    const tiles = board.rows.flatMap(({ guess }, row) =>
      [...guess].flatMap((one, field) => (one === symbol ? { row, field } : [])),
    )
    if (tiles.length > 0 && !board.inDialog) this.lit = { rows: tiles.map(({ row }) => row), tiles }
    speech.answer([
      ...symbolReading(t, board, symbol, session.settings.shortSpeech),
      ...sentences(t, board.notesOn(symbol)),
    ])
  }
}
