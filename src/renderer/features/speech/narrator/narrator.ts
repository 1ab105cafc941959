import { isDisabled } from 'dom-accessibility-api'
import { commandFor } from '../../../../core/keys'
import type { Translator } from '../../../../core/text/translator'
import type { App } from '../../feature'
import { focusReading } from './board'
import {
  describeControl,
  groupOf,
  isTextField,
  listed,
  nameOf,
  partsOf,
  stateOf,
  SUGGESTING,
  suggestionOf,
  valueOf,
} from './controls'
import { describeCaret, describeEdit, keepListClosed } from './editing'
import { Reader } from './reader'

/** Lets a dialog finish opening, and a control take on its new state, before either is read. */
const SETTLE_MS = 30
const CARET_KEYS = /^(ArrowLeft|ArrowRight|Home|End)$/

/** What can change while a control keeps the focus. Typed text is echoed key by key instead. */
function factsOf(control: Element, t: Translator): string[] {
  if (control.matches(SUGGESTING)) return [suggestionOf(control, t)]
  return [nameOf(control), isTextField(control) ? '' : valueOf(control, t), stateOf(control, t)]
}

/** Whether the key is one that reads a dialog's text. */
function readOn(event: KeyboardEvent, reader: Reader | undefined): boolean {
  const { key, shiftKey, ctrlKey, metaKey } = event
  if (key === 'F8') reader?.step(shiftKey ? -1 : 1)
  else if (!ctrlKey && !metaKey) return false
  else if (key === 'ArrowDown' || key === 'ArrowUp') reader?.step(key === 'ArrowUp' ? -1 : 1)
  else if (commandFor(event) === 'readBoard') reader?.readAll()
  else return false
  return true
}

/**
 * Speech mode's own small screen reader. It goes by the page's roles and names alone, so any dialog
 * that a screen reader can use works with it too. Returns the function that stops it.
 */
export function startNarrator(app: App): () => void {
  const { dialogs, speech, t } = app
  const readers = new WeakMap<Element, Reader>()
  /** The button of each dialog that was pressed last. While it is disabled, it is at work. */
  const pressed = new WeakMap<Element, Element>()
  let dialog: Element | null = null
  let focused: Element | null = null
  let facts: string[] = []
  let textBefore = ''
  let pressing = false
  let timer: number | undefined

  function sayAbout(control: Element, text: string): void {
    if (text) speech.voice.add(partsOf(control, text, t.language), 'plain')
  }

  function look(): void {
    timer = undefined
    const control = document.activeElement
    if (pressing || !control || control === document.body) return
    // A result is heard whole before the button that leads on from it.
    if (speech.liveRegion.isHeld) return lookSoon()
    const around = control.closest('[role=dialog], [role=alertdialog]')
    // The board has the focus only until the dialog has loaded.
    if (!around && dialogs.isOpen) return
    if (around && pressed.get(around) !== control) pressed.delete(around)
    else if (around && isDisabled(control)) return
    const now = factsOf(control, t)
    if (around !== dialog && around) enter(around, control)
    else if (control !== focused) arrive(control, around)
    else if (around || !speech.boardTold)
      sayAbout(control, listed(...now.filter((fact, i) => fact !== facts[i])))
    // A quick hand has typed before the dialog is read.
    if (control !== focused && control.matches(SUGGESTING))
      sayAbout(control, suggestionOf(control, t))
    dialog = around
    focused = control
    facts = now
  }

  function enter(around: Element, control: Element): void {
    speech.speak(t('access.dialog', { title: nameOf(around) }))
    const reader = readers.has(around) ? null : new Reader(around, t, speech)
    if (reader) readers.set(around, reader)
    const introduction = reader?.introduction(control) ?? []
    for (const text of introduction) speech.speak(text)
    // A group of text that has the focus has just been read.
    if (control !== around && control.role !== 'group') {
      sayAbout(control, describeControl(control, t, introduction))
    }
    if (reader?.hasMoreText()) speech.speak(t('access.readOn'))
  }

  function arrive(control: Element, around: Element | null): void {
    if (around) readers.get(around)?.moveTo(control)
    else if (speech.boardTold) return
    const own = focusReading(app, control)
    if (own) return own.forEach(({ parts }) => speech.voice.add(parts, 'plain'))
    const group = groupOf(control)
    if (group && !group.contains(focused)) speech.speak(nameOf(group))
    sayAbout(control, describeControl(control, t))
  }

  function lookSoon(): void {
    timer ??= window.setTimeout(look, SETTLE_MS)
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, target } = event
    pressing = false
    if (key === 'Control') speech.voice.stop()
    if (!dialog?.isConnected) return
    if (dialogs.actionFor(commandFor(event))) return
    if (readOn(event, readers.get(dialog))) return event.preventDefault()
    if (target instanceof HTMLSelectElement) keepListClosed(event, target)
    if (isTextField(target) && CARET_KEYS.test(key)) {
      setTimeout(() => speech.speak(describeCaret(target, t), 'echo'))
    }
  }

  function onInput(event: Event): void {
    const { target } = event
    // What follows a list may change with its choice.
    if (dialog && target instanceof HTMLSelectElement) readers.get(dialog)?.moveTo(target)
    if (!isTextField(target) || !dialog?.contains(target)) return lookSoon()
    // The arrow keys step a number field without any typing.
    const typed = event instanceof InputEvent && event.inputType !== 'insertReplacementText'
    speech.speak(typed ? describeEdit(target, textBefore, t) : valueOf(target, t), 'echo')
    // Each key cuts the suggestion short, so it is said again although it has not changed.
    if (!target.matches(SUGGESTING)) return
    facts = []
    lookSoon()
  }

  function onClick({ target }: MouseEvent): void {
    const button = target instanceof Element && target.closest('button')
    if (!dialog || !button) return
    if (isDisabled(button)) pressed.delete(dialog)
    else pressed.set(dialog, button)
    lookSoon()
  }

  const stopping = new AbortController()
  const on = <K extends keyof WindowEventMap>(
    type: K,
    listener: (event: WindowEventMap[K]) => void,
  ): void => window.addEventListener(type, listener, { capture: true, signal: stopping.signal })
  on('keydown', onKeyDown)
  on('beforeinput', ({ target }) => (textBefore = isTextField(target) ? target.value : ''))
  on('input', onInput)
  on('click', onClick)
  on('focusin', lookSoon)
  // The focus moves as the button goes down, but the click decides what there is to say.
  on('pointerdown', ({ button }) => (pressing = button === 0))
  for (const type of ['pointerup', 'pointercancel'] as const) {
    on(type, () => {
      pressing = false
      lookSoon()
    })
  }
  const changes = new MutationObserver(lookSoon)
  changes.observe(document.body, { subtree: true, attributes: true, characterData: true })
  lookSoon()

  return () => {
    stopping.abort()
    changes.disconnect()
    clearTimeout(timer)
  }
}
