import type { Rules } from '../../../core/game/rules'
import { listOf, symbolName } from '../../../core/wording/names'
import type { Translator } from '../../../core/text/translator'

/** For a message that names rows: `2 and 3`, and how many they are. */
export function rowValues(t: Translator, rows: readonly number[]): { rows: string; count: number } {
  const numbers = rows.map((row) => String(row + 1))
  return { rows: listOf(t, numbers), count: rows.length }
}

export function symbolList(t: Translator, rules: Rules, symbols: string[]): string {
  const names = symbols.map((symbol) => symbolName(t, rules, symbol))
  return listOf(t, names)
}
