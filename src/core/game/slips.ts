import type { Clue, Code } from './clue'
import { rowsOf, type Round, type Row } from './round'
import { clueFor, type Rules } from './rules'
import { rulesOf } from './setup'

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

/** The rules of a round's game, with the clue check that the round was played under. */
export function rulesOfRound({ setup, everyClue }: Round): Rules {
  const rules = rulesOf(setup)
  return everyClue && rules.kind === 'pins' ? { ...rules, everyClue } : rules
}

/** The rule can be taken up in the middle of a round, so this asks of the earlier guesses too. */
export function usedEveryClue(round: Round): boolean {
  const [rules, rows] = [rulesOf(round.setup), rowsOf(round)]
  const fits = ({ guess }: Row, at: number): boolean =>
    slipsOf(rules, rows.slice(0, at), guess).length === 0
  return !!round.everyClue && rows.every(fits)
}

function isSameClue(one: Clue, other: Clue): boolean {
  if (typeof one === 'string' || typeof other === 'string') return one === other
  const samePins = one.black === other.black && one.white === other.white
  return samePins && String(one.fields) === String(other.fields)
}
