import { customRules } from '../../../../src/core/game/custom'
import { drawSecret } from '../../../../src/core/game/draw'
import { gameOf } from '../../../../src/core/game/games'
import { checkSecret, clueFor } from '../../../../src/core/game/rules'
import { parseRows } from '../../../../src/core/reasoning/rows'

export const KINDS = Object.fromEntries(
  ['colours', 'super', 'lock', 'bulls'].map((kind) => [kind, gameOf(`puzzle-${kind}`).rules]),
)

export const custom = (length, count, repeats) =>
  customRules({ symbols: 'colours', length, count, repeats, tries: null })

export const rowsFrom = (rules, text) => parseRows(rules, text).value

export function randomRows(rules, secret, count, random) {
  const guessRules = { ...rules, secretRepeats: rules.guessRepeats, leadingZero: true }
  return Array.from({ length: count }, () => {
    const guess = drawSecret(random(2) ? rules : guessRules, random)
    return { guess, clue: clueFor(rules, secret, guess) }
  })
}

/** Brute force, which shares no code with the reasoning. */
export function everySecret(rules) {
  let codes = ['']
  for (let field = 0; field < rules.length; field++) {
    codes = codes.flatMap((start) => [...rules.alphabet].map((symbol) => start + symbol))
  }
  return codes.filter((code) => checkSecret(rules, code).ok)
}

export function fitsRow(rules, code, { guess, clue }) {
  const { black, white, fields } = clueFor(rules, code, guess)
  return black === clue.black && white === clue.white && String(fields) === String(clue.fields)
}

export function holds(code, { symbol, field, times, is }) {
  return is === (times ? code.split(symbol).length > times : code[field] === symbol)
}
