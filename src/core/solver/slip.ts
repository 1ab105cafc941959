import type { Clue, Code } from '../game/clue'
import type { Row } from '../game/round'
import { clueFor, type Rules } from '../game/rules'

export interface Slip {
  /** From 0. */
  row: number
  /** The clue that the row would have got, were the code the secret. */
  clue: Clue
}

/**
 * The rows that a code contradicts. For a guess, these are its slips; for the secret that a player
 * had in mind, the rows that they answered wrongly.
 */
export function slipsOf(rules: Rules, rows: readonly Row[], code: Code): Slip[] {
  return rows.flatMap(({ guess, clue: given }, row) => {
    const clue = clueFor(rules, code, guess)
    return isSameClue(clue, given) ? [] : [{ row, clue }]
  })
}

function isSameClue(one: Clue, other: Clue): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other
  const samePins = one.black === other.black && one.white === other.white
  return samePins && String(one.fields) === String(other.fields)
}
