import type { Message } from '../../text/translator'
import { shown, type Sifted } from '../sift'
import { isGarbled } from '../wrong-encoding'

/** Why a result may not be what the player meant. */
export function warningsOf({ entries, skipped }: Sifted): Message[] {
  const warnings: Message[] = []
  const garbled =
    skipped.find(({ reason }) => reason === 'encoding')?.text ??
    entries.find(({ meaning = '' }) => isGarbled(meaning))?.meaning
  if (garbled) warnings.push({ key: 'lists.warning.encoding', values: { text: shown(garbled) } })
  const lost = skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'encoding')
  const values = { kept: entries.length, entries: entries.length + skipped.length }
  if (lost.length > Math.max(entries.length, 1)) warnings.push({ key: 'lists.warning.few', values })
  return warnings
}
