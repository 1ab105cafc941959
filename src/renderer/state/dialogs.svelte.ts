import { tick, type Component } from 'svelte'
import ConfirmDialog from '../views/ConfirmDialog.svelte'
import { focusBoard } from './focus'

/** Every dialog gets `close`. What it passes there is what `dialogs.open` resolves to. */
export interface DialogProps<Answer = void> {
  close: (answer?: Answer) => void
}

type Loader<Props extends DialogProps<never>> = () => Promise<{ default: Component<Props> }>
type AnswerOf<Props> = Props extends DialogProps<infer Answer> ? Answer : never

export interface OpenDialog {
  view: Promise<{ default: Component<DialogProps<unknown>> }>
  props: DialogProps<unknown>
  opener: Element | null
}

/** The dialogs inside the window, the topmost last. */
class Dialogs {
  stack = $state.raw<OpenDialog[]>([])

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
      const dialog: OpenDialog = {
        view: load() as unknown as OpenDialog['view'],
        props: { ...props, close },
        opener: document.activeElement,
      }
      this.stack = [...this.stack, dialog]
    })
  }

  closeTop(): void {
    this.stack.at(-1)?.props.close()
  }

  closeAll(): void {
    for (const dialog of this.stack.toReversed()) dialog.props.close()
  }

  private async remove(dialog: OpenDialog): Promise<void> {
    this.stack = this.stack.filter((other) => other !== dialog)
    await tick()
    if (!this.isOpen) return focusBoard()
    const { opener } = dialog
    if (opener instanceof HTMLElement) opener.focus()
    if (document.activeElement === document.body) {
      document.querySelector<HTMLElement>(':not([inert]) > * > [role="dialog"]')?.focus()
    }
  }
}

export const dialogs = new Dialogs()

export interface Question {
  title: string
  text: string
  yes: string
  no?: string
  /** Yes destroys something, so the focus starts on No. */
  danger?: boolean
}

/** Its dialog is loaded with the page, so that a quick Enter after Ctrl+N finds it there. */
export async function confirm(question: Question): Promise<boolean> {
  return (await dialogs.open(async () => ({ default: ConfirmDialog }), question)) === true
}
