/** The board marks one element as its home: the field in play, or the button that continues. */
export function focusBoard(): void {
  // The search passes every played row.
  if (document.activeElement?.matches('[data-home]')) return
  // For a moment after a dialog has opened, the board under it could still take the focus.
  if (document.activeElement?.closest('[role=dialog]')) return
  document.querySelector<HTMLElement>('[data-home]')?.focus()
}

/** Up and Down: from the row in play through the played rows, and back. */
export function walkRows(step: -1 | 1): void {
  const rows = [...document.querySelectorAll<HTMLElement>('main [data-row]')]
  const at = rows.findIndex((row) => row.contains(document.activeElement))
  const next = rows[Math.max(0, (at < 0 ? rows.length : at) + step)]
  if (next) next.focus()
  else focusBoard()
}

export function focusRow(row: number, within = 'main'): void {
  document.querySelector<HTMLElement>(`${within} [data-row="${row}"]`)?.focus()
}

/** The index of the played row that has the focus, if one has. */
export function focusedRow(): number | undefined {
  const row = document.activeElement?.closest<HTMLElement>('main [data-row]')
  return row ? Number(row.dataset.row) : undefined
}

/** For `onmousedown` of a button that must leave the focus, and so Enter, with the row in play. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault()
  focusBoard()
}

/** For `onkeydown` of a toolbar that is one line of buttons: Left and Right move along it. */
export function moveAlong(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
  if (!step) return
  event.preventDefault()
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')]
  const at = buttons.findIndex((button) => button === event.target)
  buttons.at((at + step) % buttons.length)?.focus()
}
