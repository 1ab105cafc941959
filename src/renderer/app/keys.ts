import { commandFor, typedBy } from '../../core/keys'
import { leaderOf, type App } from '../features/feature'
import { focusBoard, walkRows } from '../shared/focus'
import { IS_MAC } from './commands'

const EDITS = /^(?:Dead|Backspace|Delete)$/

type Action = (() => unknown) | undefined

/** Every key in the window comes to this listener, unless a control has used it already. */
export function createKeys(app: App): (event: KeyboardEvent) => void {
  const { dialogs } = app
  return (event) => {
    if (event.defaultPrevented || event.isComposing) return
    const action =
      commandAction(app, event) ?? (dialogs.isOpen ? dialogAction : boardAction)(app, event)
    if (!action) return
    event.preventDefault()
    action()
  }
}

function commandAction({ dialogs, commands, game, speech }: App, event: KeyboardEvent): Action {
  const id = commandFor(event)
  if (!id) return undefined
  if (dialogs.actionFor(id) || (dialogs.allow(id) && commands.isEnabled(id)))
    return () => event.repeat || commands.run(id)
  if (!dialogs.isOpen) return () => event.repeat || game.showRemark(commands.whyNot(id))
  // In a dialog's text field, keys such as Ctrl+Z have a use of their own.
  const isEditing =
    (event.ctrlKey || event.metaKey) &&
    event.target instanceof Element &&
    event.target.matches('input, textarea')
  return isEditing ? undefined : () => event.repeat || speech.say(commands.whyNot(id))
}

function dialogAction({ dialogs }: App, { key }: KeyboardEvent): Action {
  return key === 'Escape' ? () => dialogs.closeTop() : undefined
}

function boardAction({ game, table, features, t }: App, event: KeyboardEvent): Action {
  // Linux lets a letter with the Super key through to the field.
  if (event.metaKey && !IS_MAC && event.key.length === 1) return () => undefined
  if (event.ctrlKey || event.metaKey) return undefined
  if (features.some((feature) => feature.takeKey?.(event))) return () => undefined
  const target = event.target instanceof Element ? event.target : document.body
  const onButton = target.matches('button')
  if (table.play && table.playing && leaderOf(features, table.play)?.screen) {
    // Its field edits itself, and only needs the focus.
    const isText = event.key.length === 1 ? !onButton || event.key !== ' ' : EDITS.test(event.key)
    if (isText || (event.key === 'Enter' && target.matches('body, [data-row]'))) focusBoard()
    if (!/^(?:ArrowUp|ArrowDown|Escape)$/.test(event.key)) return undefined
  }
  switch (event.key) {
    case 'Enter':
      // Held down, Enter would run through the result and into the next round.
      if (event.repeat) return () => undefined
      if (onButton && !target.matches('[data-row]')) return undefined
      return table.playing ? game.play : game.goOn
    case '#':
      return game.play
    case 'ArrowUp':
      return () => walkRows(-1)
    case 'ArrowDown':
      return () => walkRows(1)
    case 'Escape':
      return focusBoard
  }
  if (!table.rules || (onButton && event.key === ' ')) return undefined
  const typed = typedBy(event, table.rules)
  if (!table.playing)
    return typed?.trim() || event.key === 'Backspace'
      ? () => game.showRemark(t('cannot.type'))
      : undefined
  if (table.rules.kind === 'range') return numberAction(event, typed)
  const fieldKeys: Record<string, Action> = {
    ArrowLeft: () => game.moveCursor(-1),
    ArrowRight: () => game.moveCursor(1),
    Home: () => game.moveCursor(-Infinity),
    End: () => game.moveCursor(Infinity),
    Backspace: game.backspace,
    Delete: game.deleteSelected,
    ' ': () => game.toggleHold(),
  }
  const action = fieldKeys[event.key] ?? (typed === null ? undefined : () => game.type(typed))
  if (action || event.key === 'Dead') focusBoard()
  return action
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
