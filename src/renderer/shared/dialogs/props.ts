/** Every dialog gets `close`. What it passes there is what `dialogs.open` resolves to. */
export interface DialogProps<Answer = void> {
  close: (answer?: Answer) => void
}

export interface Question {
  title: string
  text: string
  yes: string
  no?: string
  /** Yes destroys something, so the focus starts on No. */
  danger?: boolean
}
