import { tick, type Component } from 'svelte'
import { COMMANDS, type CommandId } from '../../../core/commands'
import type { Row } from '../../../core/game/round'
import type { Rules } from '../../../core/game/rules'
import type { Setup } from '../../../core/game/setup'
import ConfirmDialog from './ConfirmDialog.svelte'
import { afterPaint } from '../after-paint'
import { focusBoard } from '../focus'
import type { DialogProps, Question } from './props'

type Loader<Props extends DialogProps<never>> = () => Promise<{ default: Component<Props> }>
type AnswerOf<Props> = Props extends DialogProps<infer Answer> ? Answer : never

type Actions = Partial<Record<CommandId, () => void>>

/** Chromium gathers what it tells a screen reader, and then tells only the last focus. */
const HANDOVER_MS = 150
/** How long a dialog stays after its answer, for the button that opened it to finish its work. */
const WORK_MS = 500

/** What the command field can ask about. */
export interface BoardRows {
  setup: Setup
  rules: Rules
  rows: readonly Row[]
}

interface OpenDialog {
  view: Promise<{ default: Component<DialogProps<unknown>> }>
  props: DialogProps<unknown>
  opener: Element | null
  actions?: Actions
  board?: BoardRows
}

/** The dialogs inside the window, the topmost last. */
export class Dialogs {
  stack = $state.raw<OpenDialog[]>([])
  private handover: Promise<void> | undefined

  get isOpen(): boolean {
    return this.stack.length > 0
  }

  /** Resolves when the dialog closes: to undefined after Esc. */
  open<Props extends DialogProps<never>>(
    load: Loader<Props>,
    props?: Omit<Props, 'close'>,
  ): Promise<AnswerOf<Props> | undefined> {
    return new Promise((resolve) => {
      const close = (answer: unknown): void => {
        void this.remove(dialog)
        resolve(answer as AnswerOf<Props>)
      }
      const view = load()
      const dialog: OpenDialog = {
        view: (this.handover?.then(() => view) ?? view) as unknown as OpenDialog['view'],
        props: { ...props, close },
        opener: document.activeElement,
      }
      this.stack = [...this.stack, dialog]
    })
  }

  /** Its dialog is loaded with the page, so that a quick Enter after Ctrl+N finds it there. */
  async confirm(question: Question): Promise<boolean> {
    return (await this.open(async () => ({ default: ConfirmDialog }), question)) === true
  }

  /**
   * Holds back a dialog that opens straight after one has closed, until the focus has been seen on
   * the board. Orca opens a dialog in silence if the control that it came from has gone.
   */
  handOver(open: () => void): void {
    this.handover = new Promise((resolve) => setTimeout(() => afterPaint(resolve), HANDOVER_MS))
    open()
    setTimeout(() => (this.handover = undefined))
  }

  /** For `onMount` in a dialog with a board of its own: while it is on top, it has these commands. */
  offer(actions: Actions, board: BoardRows): () => void {
    const dialog = this.stack.at(-1)
    if (dialog) Object.assign(dialog, { actions, board })
    return () => void (dialog?.actions === actions && delete dialog.actions)
  }

  /** The board of the dialog on top, if it has one. */
  get board(): BoardRows | undefined {
    return this.stack.at(-1)?.board
  }

  actionFor(id: CommandId | undefined): (() => void) | undefined {
    return id && this.stack.at(-1)?.actions?.[id]
  }

  /** Whether a command can be run with the dialogs left open. */
  allow(id: CommandId): boolean {
    return !this.isOpen || !!COMMANDS[id].anywhere || !!this.actionFor(id)
  }

  closeTop(): void {
    this.stack.at(-1)?.props.close()
  }

  closeAll(): void {
    for (const dialog of this.stack.toReversed()) dialog.props.close()
  }

  private async remove(dialog: OpenDialog): Promise<void> {
    const { opener } = dialog
    // A button that asked for a file is still at work, and would be announced as unavailable.
    const until = performance.now() + WORK_MS
    while (opener?.isConnected && opener.ariaDisabled === 'true' && performance.now() < until) {
      await new Promise((resolve) => setTimeout(resolve, WORK_MS / 50))
    }
    this.stack = this.stack.filter((other) => other !== dialog)
    await tick()
    if (!this.isOpen) return focusBoard()
    if (opener instanceof HTMLElement) opener.focus()
    if (document.activeElement === document.body) {
      document.querySelector<HTMLElement>(':not([inert]) > * > [role="dialog"]')?.focus()
    }
  }
}
