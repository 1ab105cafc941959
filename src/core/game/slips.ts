// Which guesses a round allows, and the rows that a guess contradicts.
import { fail, type Result } from '../basics/result'
import type { Clue, Code } from './clue'
import { applyMove, rowsOf, type Refusal, type Round, type Row } from './round'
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

/**
 * Plays a guess if the round's rules allow it. The secret itself is always a real word, even if the
 * list has changed since.
 */
export function submit(
  round: Round,
  guess: string,
  dictionary?: ReadonlySet<string>,
): Result<Round, Refusal> {
  const played = applyMove(round, { type: 'guess', code: guess })
  if (!played.ok || guess === round.secret) return played
  if (round.setup.realWords && dictionary?.has(guess) === false) return fail('notAWord')
  const slips = round.everyClue ? slipsOf(rulesOf(round.setup), rowsOf(round), guess) : []
  return slips.length > 0 ? fail('contradicts') : played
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
