// What a lesson makes of the player's marks and rows.
import { scoreGuess, type Code } from '../game/clue'
import type { Notes } from '../game/notes'
import type { PinRules } from '../game/rules'
import { clueName, codeName } from '../wording/names'
import { factText } from '../wording/steps'
import type { Translator } from '../text/translator'
import { lookalikes } from './choice'
import { checkMarks, type Drill } from './drill'
import type { Scene } from './scene'

export interface RowVerdict {
  /** The row does what was asked, short of finding the secret. */
  right?: boolean
  /** Why the row is not played. */
  heldBack?: string
  /** What is said once it has been played. */
  missed?: string
}

/** Why the marks are not yet what was asked for. */
export function marksVerdict(t: Translator, rules: PinRules, drill: Drill, notes: Notes): string {
  const { unproved } = checkMarks(rules, drill, notes)
  if (!unproved) return t('lesson.more')
  return t('lesson.unproved', { fact: factText(t, rules, [unproved]) })
}

/** `beat` is the one that waits for the row, from 0. */
export function rowVerdict(
  t: Translator,
  rules: PinRules,
  scene: Scene,
  beat: number,
  guess: Code,
): RowVerdict {
  if (scene.kind === 'earn') {
    const pins = scoreGuess(scene.secret, guess)
    if (guess === scene.secret) return { heldBack: t('lesson.pins.itself') }
    if (pins.black !== scene.pins.black || pins.white !== scene.pins.white) {
      return { missed: t('lesson.pins.missed', { clue: clueName(t, rules, pins) }) }
    }
    const { field, secret } = scene
    if (field === undefined || guess[field] === secret[field]) return { right: true }
    return { missed: t('lesson.pins.otherField', { field: field + 1 }) }
  }
  if (scene.kind !== 'guess') return {}
  if (beat > 0) return { missed: t('lesson.guess.missed') }
  const [one = '', other] = lookalikes(rules, scene.open, guess)
  if (!other) return { right: true }
  const names = { one: codeName(t, rules, one), other: codeName(t, rules, other) }
  return { heldBack: t('lesson.guess.alike', names) }
}
