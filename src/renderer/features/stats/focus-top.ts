/** For a control that changes the figures at the top, or is about to go: focus and view move up. */
export function focusTop(control: HTMLElement): void {
  control.closest('[role="dialog"]')?.querySelector<HTMLElement>('[aria-selected="true"]')?.focus()
}
