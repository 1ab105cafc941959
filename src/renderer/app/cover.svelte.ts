import { untrack } from 'svelte'
import type { Dialogs } from '../shared/dialogs/dialogs.svelte'

/** Time for a screen reader to follow the focus into a dialog, on a slow machine too. */
const HANDOVER_MS = 1000

/**
 * Tells which layers are inert: the board is layer 0, and the dialogs follow. That happens a moment
 * after a dialog opens, since Orca opens it in silence if the control that it came from has gone.
 */
export function followCover(dialogs: Dialogs): (layer: number) => boolean {
  let settled = $state(0)

  $effect(() => {
    const { stack } = dialogs
    settled = Math.min(
      untrack(() => settled),
      stack.length,
    )
    let timer: number | undefined
    let current = true
    void stack.at(-1)?.view.then(() => {
      if (current) timer = window.setTimeout(() => (settled = stack.length), HANDOVER_MS)
    })
    return () => {
      current = false
      clearTimeout(timer)
    }
  })

  return (layer) => layer < Math.min(settled, dialogs.stack.length)
}

/** Until then, nothing may be typed into what lies under a dialog. */
export function refuseCoveredInput(dialogs: Dialogs, event: InputEvent): void {
  const inDialog = event.target instanceof Element && event.target.closest('[role=dialog]')
  if (dialogs.isOpen && !inDialog) event.preventDefault()
}
