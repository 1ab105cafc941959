import type { Rules } from '../game/rules'
import type { Translator } from '../text/translator'
import { symbolName } from './names'

/** A text in pieces, of which each colour's name is one, with its symbol. */
export function splitAtColours(
  t: Translator,
  rules: Rules,
  text: string,
): { text: string; symbol?: string }[] {
  if (rules.symbols !== 'colours') return [{ text }]
  const symbols = new Map(
    [...rules.alphabet].map((symbol) => [symbolName(t, rules, symbol).toLowerCase(), symbol]),
  )
  return text.split(/(\p{L}+)/u).reduce<ReturnType<typeof splitAtColours>>((pieces, piece) => {
    const symbol = symbols.get(piece.toLowerCase())
    const last = pieces.at(-1)
    if (symbol || !last || last.symbol) pieces.push({ text: piece, symbol })
    else last.text += piece
    return pieces
  }, [])
}
