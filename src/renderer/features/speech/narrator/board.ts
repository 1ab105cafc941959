import { cursorOf } from '../../../../core/game/draft'
import { rowSentences, sentence } from '../../../../core/wording/sentences'
import type { Sentence } from '../../../../core/wording/speech'
import { focusedRow } from '../../../shared/focus'
import type { App } from '../../feature'
import { descriptionOf, isTextField, listed, nameOf, valueOf } from './controls'

/** Rows and fields are met all the time, so they are read without their roles. */
export function focusReading({ session, table, t }: App, focused: Element): Sentence[] | undefined {
  if (!table.round || !focused.closest('main')) return undefined
  const description = descriptionOf(focused)
  if (isTextField(focused)) {
    // A colour is in its field's name, and leaves the value empty.
    const draft = table.play?.draft
    const isPeg = table.rules?.symbols === 'colours' && draft?.fields[cursorOf(draft)]
    return [sentence(t, listed(nameOf(focused), !isPeg && valueOf(focused, t), description))]
  }
  const row = focusedRow()
  if (row === undefined || !focused.matches('[data-row]')) return undefined
  const form = session.settings.shortSpeech ? 'brief' : 'full'
  return [
    ...rowSentences(t, table.round, row, form),
    ...(description ? [sentence(t, description)] : []),
  ]
}
