import { explainPins, type Code } from '../game/clue'
import { guessesOf, type Round } from '../game/round'
import type { PinRules } from '../game/rules'
import { rulesOf } from '../game/setup'
import { symbolName } from './names'
import type { Translator } from './translator'

/** Says which symbols of a guess earned its pins, and why a repeated one earned none. */
export function explainRow(t: Translator, rules: PinRules, secret: Code, guess: Code): string {
  const sentences = explainPins(secret, guess).flatMap((earned, index) => {
    const symbol = guess.charAt(index)
    const values = {
      symbol: symbolName(t, rules, symbol),
      field: index + 1,
      symbols: rules.symbols,
    }
    if (earned) return t(`explain.${earned.pin}`, { ...values, from: earned.from + 1 })
    return secret.includes(symbol) ? t('explain.spare', values) : []
  })
  return sentences.join(' ') || t('explain.none')
}

/** The same for a row of a finished round; undefined for no row, or in higher/lower. */
export function explanationOf(t: Translator, round: Round, row?: number): string | undefined {
  const rules = rulesOf(round.setup)
  const guess = guessesOf(round)[row ?? -1]
  return guess && rules.kind === 'pins' ? explainRow(t, rules, round.secret, guess) : undefined
}
