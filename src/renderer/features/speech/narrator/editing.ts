import type { Translator } from '../../../../core/text/translator'
import { isPassword } from './controls'

type TextField = HTMLInputElement | HTMLTextAreaElement

/** What `before` has where it differs from `after`. */
function missingFrom(before: string, after: string): string {
  const [old, now] = [[...before], [...after]]
  let start = 0
  while (start < old.length && old[start] === now[start]) start++
  let end = 0
  while (end < Math.min(old.length, now.length) - start && old.at(-1 - end) === now.at(-1 - end)) {
    end++
  }
  return old.slice(start, old.length - end).join('')
}

/** A password's characters are never spoken: the other player is listening. */
function pronounce(field: TextField, text: string, t: Translator): string {
  if (isPassword(field)) return t('access.state.hidden', { count: text.length })
  return text.trim() === '' ? t('access.space') : text
}

export function describeEdit(field: TextField, before: string, t: Translator): string {
  const added = missingFrom(field.value, before)
  const removed = missingFrom(before, field.value)
  if (added) return pronounce(field, added, t)
  return removed && t('access.erased', { symbol: pronounce(field, removed, t) })
}

/** The selection, or else the character after the caret. */
export function describeCaret(field: TextField, t: Translator): string {
  const { value, selectionStart: start, selectionEnd: end } = field
  if (start === null || end === null) return ''
  if (end > start)
    return t('access.selection', { text: pronounce(field, value.slice(start, end), t) })
  const [next] = value.slice(start)
  return next ? pronounce(field, next, t) : t('access.end')
}

/**
 * The open list of a `<select>` is the system's, and tells the page nothing. So it stays closed,
 * and the arrows change the choice in place, as they do anyway on Windows and Linux.
 */
export function keepListClosed(event: KeyboardEvent, list: HTMLSelectElement): void {
  const step = { ArrowDown: 1, ArrowUp: -1, ' ': 0, Enter: 0 }[event.key]
  if (step === undefined) return
  event.preventDefault()
  const choices = [...list.options].filter((option) => !option.disabled)
  const next = choices[choices.findIndex((option) => option.selected) + step]
  if (!next || next.selected) return
  next.selected = true
  for (const type of ['input', 'change']) list.dispatchEvent(new Event(type, { bubbles: true }))
}
