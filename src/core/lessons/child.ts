// A child's start: its settings, and the guide through its first game.
import { fittingSecrets } from '../reasoning/rows'
import type { Settings } from '../settings'
import { scoreFields, type Pins } from '../game/clue'
import { CHILD_RULES } from '../game/custom'
import { nextField, type Draft } from '../game/draft'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import type { Setup } from '../game/setup'

export const CHILD_GAME: Setup = { game: 'custom', custom: CHILD_RULES, easyPins: true }

export const CHILD_SETTINGS: Partial<Settings> = {
  custom: CHILD_RULES,
  easyPins: true,
  zoom: 1.25,
  keyboard: true,
  guided: true,
}

export type GuideStep =
  /** Any of these colours can be right in the field. With `keep`, a black pin has shown which. */
  { kind: 'pick' | 'keep'; field: number; symbols: string[] } | { kind: 'erase' | 'play' }

/** The next thing to do so that the row in play could be the secret. It goes by the pins alone. */
export function guideStep(rules: PinRules, rows: readonly Row[], draft: Draft): GuideStep {
  const pinsOf = ({ clue }: Row): Pins['fields'] => (clue as Pins).fields
  const possible = fittingSecrets(rules, []).filter(
    (secret) =>
      rows.every((row) => scoreFields(secret, row.guess).fields.join() === pinsOf(row)?.join()) &&
      draft.fields.every((symbol, at) => !symbol || at === draft.selected || secret[at] === symbol),
  )
  const field = nextField(draft)
  if (possible.length === 0) return { kind: 'erase' }
  if (field === null) return { kind: 'play' }
  const symbols = [...new Set(possible.map((secret) => secret.charAt(field)))].sort()
  const known = rows.some((row) => pinsOf(row)?.[field] === 'black')
  return { kind: known ? 'keep' : 'pick', field, symbols }
}
