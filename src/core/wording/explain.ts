import { explainPins, type Code } from '../game/clue'
import { rowsOf, type Round } from '../game/round'
import type { PinRules } from '../game/rules'
import { rulesOf } from '../game/setup'
import { listOf, symbolName } from './names'
import type { Translator } from '../text/translator'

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

/** The same in brief, for under a board that shows each field's pin. */
function captionRow(t: Translator, rules: PinRules, secret: Code, guess: Code): string {
  const black: string[] = []
  const white = { count: 0, list: '' }
  const spare = new Set<string>()
  for (const [field, earned] of explainPins(secret, guess).entries()) {
    const symbol = symbolName(t, rules, guess.charAt(field))
    if (earned?.pin === 'black') black.push(symbol)
    else if (earned) {
      const key = white.count++ === 0 ? 'caption.firstPlace' : 'caption.nextPlace'
      white.list = t(key, { earlier: white.list, symbol, from: earned.from + 1 })
    } else if (secret.includes(guess.charAt(field))) spare.add(symbol)
  }
  const { symbols } = rules
  const sentences = [
    black.length > 0 &&
      t('caption.black', { symbols, count: black.length, list: listOf(t, black) }),
    white.count > 0 && t('caption.white', { symbols, ...white }),
    spare.size > 0 && t('caption.spare', { list: listOf(t, [...spare]) }),
  ]
  return sentences.filter(Boolean).join(' ') || t('explain.none')
}

export interface Explanation {
  spoken: string
  caption: string
}

/** For a row of a finished round; undefined for no row, or in higher/lower. */
export function explanationOf(t: Translator, round: Round, row?: number): Explanation | undefined {
  if (row === undefined) return undefined
  const rules = rulesOf(round.setup)
  const guess = rowsOf(round)[row]?.guess
  if (!guess || rules.kind !== 'pins') return undefined
  return {
    spoken: explainRow(t, rules, round.secret, guess),
    caption: captionRow(t, rules, round.secret, guess),
  }
}
