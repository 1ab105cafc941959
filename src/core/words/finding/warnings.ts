import { ENTRY_LETTERS } from '../entry'
import type { Message } from '../../text/translator'
import { shown, type Finding, type Sifted } from '../sift'
import { isGarbled } from '../wrong-encoding'
import { countKnown, spread, type Dictionary } from './dictionary'

/** Fewer words say nothing about a language. */
const MIN_TO_JUDGE = 3

/** Why a result may not be what the player meant. */
export function warningsOf({ entries: words, skipped }: Sifted): Message[] {
  const warnings: Message[] = []
  const garbled =
    skipped.find(({ reason }) => reason === 'encoding')?.text ??
    words.find(({ meaning = '' }) => isGarbled(meaning))?.meaning
  if (garbled) warnings.push({ key: 'lists.warning.encoding', values: { text: shown(garbled) } })

  const lost = skipped.filter(({ reason }) => reason !== 'duplicate' && reason !== 'encoding')
  if (lost.length > Math.max(words.length, 1)) {
    const values = { kept: words.length, entries: words.length + skipped.length }
    warnings.push({
      key: 'lists.warning.few',
      values: { ...values, reason: commonestReason(lost), ...ENTRY_LETTERS },
    })
  }
  return warnings
}

function commonestReason(findings: Finding[]): string {
  const counts = new Map<string, number>()
  for (const { reason } of findings) counts.set(reason, (counts.get(reason) ?? 0) + 1)
  return [...counts].reduce((most, other) => (other[1] > most[1] ? other : most))[0]
}

/** Whether the language knows fewer than half of the words. */
export function seemsForeign(words: readonly string[], dictionary: Dictionary): boolean {
  const { asked, known } = countKnown(spread(words), dictionary)
  return asked >= MIN_TO_JUDGE && known * 2 < asked
}
