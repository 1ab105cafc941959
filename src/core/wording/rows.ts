import type { PinRules } from '../game/rules'
import { MAX_ROWS, type RowsFault } from '../reasoning/rows'
import { refusalMessage } from './names'
import type { Message, Translator } from '../text/translator'

/** Says what is wrong with typed rows. */
export function rowsFaultMessage(t: Translator, rules: PinRules, fault: RowsFault): Message {
  if (fault.cause === 'tooMany') return { key: 'rows.tooMany', values: { max: MAX_ROWS } }
  const values = { row: fault.row + 1, text: fault.text }
  const { alphabet, length } = rules
  if (fault.cause === 'pins') return { key: 'rows.pins', values: { ...values, length } }
  if (fault.cause === 'form') {
    const example = `${alphabet.padEnd(length, alphabet).slice(0, length)}=1/0`
    return { key: 'rows.form', values: { ...values, example } }
  }
  const refusal = refusalMessage(rules, fault.cause)
  return { key: 'rows.guess', values: { ...values, cause: t(refusal.key, refusal.values) } }
}
