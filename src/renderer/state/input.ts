import { COMMANDS } from '../../core/commands'
import { commandFor, typedBy } from '../../core/keys'
import { mayHoldCode } from '../../core/share/prefix'
import { coach } from '../coach/coach.svelte'
import { run } from './actions'
import { IS_MAC } from './api'
import { clock } from './clock.svelte'
import { dialogs } from './dialogs.svelte'
import { focusBoard, walkRows } from './focus'
import { goOn, playRow } from './moves'
import { table } from './table.svelte'
import { backspace, deleteSelected, moveCursor, pasteText, toggleHold, typeText } from './typing'

const RACING_PAUSE_MS = 700
let lastRacingKey = -Infinity

/** Whoever races the clock types on past its end, and must not dismiss their result unseen. */
function isStillRacing({ key, timeStamp }: KeyboardEvent): boolean {
  const timed = table.play?.setup.seconds !== undefined && !dialogs.isOpen
  if (!timed || !(key === 'Enter' || /^\d$/.test(key))) return false
  const racing = table.playing || timeStamp - lastRacingKey < RACING_PAUSE_MS
  if (racing) lastRacingKey = timeStamp
  return racing && !table.playing
}

/** Every key in the window comes here, unless a control has used it already. */
export function onKeyDown(event: KeyboardEvent): void {
  clock.wake()
  if (isStillRacing(event)) return event.preventDefault()
  if (event.defaultPrevented || event.isComposing) return
  const action = commandAction(event) ?? (dialogs.isOpen ? dialogAction(event) : boardAction(event))
  if (!action) return
  event.preventDefault()
  action()
}

export function onPaste(event: ClipboardEvent): void {
  if (dialogs.isOpen) return
  event.preventDefault()
  const text = event.clipboardData?.getData('text') ?? ''
  if (mayHoldCode(text))
    void import('../views/share/actions').then(({ playCode }) => playCode(text))
  else pasteText(text)
}

export function onDrop(event: DragEvent): void {
  event.preventDefault()
  const file = event.dataTransfer?.files[0]
  if (file) void import('../views/lists/actions').then(({ importDropped }) => importDropped(file))
}

type Action = (() => unknown) | undefined

function commandAction(event: KeyboardEvent): Action {
  const id = commandFor(event)
  if (!id || (dialogs.isOpen && !COMMANDS[id].anywhere)) return undefined
  return () => event.repeat || run(id)
}

function dialogAction({ key }: KeyboardEvent): Action {
  return key === 'Escape' ? () => dialogs.closeTop() : undefined
}

function boardAction(event: KeyboardEvent): Action {
  // Linux lets a letter with the Super key through to the field.
  if (event.metaKey && !IS_MAC && event.key.length === 1) return () => undefined
  if (event.ctrlKey || event.metaKey) return undefined
  if (coach.takeKey(event)) return () => undefined
  const target = event.target instanceof Element ? event.target : document.body
  const onButton = target.matches('button')
  switch (event.key) {
    case 'Enter':
      // Held down, Enter would run through the result and into the next round.
      if (event.repeat) return () => undefined
      if (onButton && !target.matches('[data-row]')) return undefined
      return table.playing ? playRow : goOn
    case '#':
      return playRow
    case 'ArrowUp':
      return () => walkRows(-1)
    case 'ArrowDown':
      return () => walkRows(1)
    case 'Escape':
      return focusBoard
  }
  if (!table.playing || !table.rules || (onButton && event.key === ' ')) return undefined
  const typed = typedBy(event, table.rules)
  if (table.rules.kind === 'range') return numberAction(event, typed)
  const action = FIELD_KEYS[event.key] ?? (typed === null ? undefined : () => typeText(typed))
  if (action || event.key === 'Dead') focusBoard()
  return action
}

const FIELD_KEYS: Record<string, Action> = {
  ArrowLeft: () => moveCursor(-1),
  ArrowRight: () => moveCursor(1),
  Home: () => moveCursor(-Infinity),
  End: () => moveCursor(Infinity),
  Backspace: backspace,
  Delete: deleteSelected,
  ' ': () => toggleHold(),
}

/** The number field edits itself; it only needs the focus, and the digits of an AZERTY top row. */
function numberAction({ key }: KeyboardEvent, typed: string | null): Action {
  if (typed !== null || key === 'Backspace') focusBoard()
  const field = document.activeElement
  if (typed === null || typed === key || !(field instanceof HTMLInputElement)) return undefined
  return () => {
    field.setRangeText(typed, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end')
    field.dispatchEvent(new Event('input', { bubbles: true }))
  }
}
