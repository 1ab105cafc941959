import type { Rules } from '../../../core/game/rules'
import type { Translator } from '../../../core/text/translator'
import { symbolList } from '../../shared/solver/wording'

/** What the player is to think of for the computer to guess. */
export function taskText(t: Translator, rules: Rules): string {
  if (rules.kind === 'range') return t('computer.think.range', { max: rules.max })
  const { symbols, length, alphabet, secretRepeats, leadingZero } = rules
  return t(leadingZero ? `computer.think.${symbols}` : 'computer.think.noZero', {
    length,
    repeats: String(secretRepeats),
    colours: symbolList(t, rules, [...alphabet]),
    first: alphabet.charAt(0),
    last: alphabet.slice(-1),
  })
}
