import type { Code } from '../game/clue'
import { rowCount, rowsOf, type Round, type Row } from '../game/round'
import type { Rules } from '../game/rules'
import { rulesOf, type Setup } from '../game/setup'
import { alphabetOf } from '../basics/alphabet'
import { letterName, spelledOut } from './letters'
import { clueNamesGuess, codeName, rowClueName, rowName, symbolName } from './names'
import { embed, type Part } from './speech'
import type { Translator } from '../text/translator'

/**
 * `full` is the row's name: `Row 3: THEM, 2 black, 0 white`. `brief` is `Row 3: THEM, 2, 0`, and
 * `short` is `THEM, 2, 0`.
 */
export type RowForm = 'full' | 'brief' | 'short'

/** A symbol by itself. A voice whose language has no Ñ might say N. */
export function spokenSymbol(t: Translator, rules: Rules, symbol: string): string {
  if (rules.kind === 'pins' && rules.anyLetters) return letterName(t, symbol)
  const isForeign = symbol === 'Ñ' && !alphabetOf(t.language).letters.includes(symbol)
  return isForeign ? t('access.nWithTilde') : symbolName(t, rules, symbol)
}

export function codePart(t: Translator, setup: Setup, code: Code): Part {
  return { text: codeName(t, rulesOf(setup), code), language: setup.language ?? t.language }
}

/** A played row, or nothing if there is no such row. -1 is the last. */
export function playedRowParts(
  t: Translator,
  round: Round,
  index: number,
  form: RowForm,
): Part[] | undefined {
  const rows = rowsOf(round, index)
  return rows[0] && rowParts(t, round.setup, rows[0], rowCount(round) - rows.length, form)
}

export function rowParts(
  t: Translator,
  setup: Setup,
  row: Row,
  index: number,
  form: RowForm,
): Part[] {
  const rules = rulesOf(setup)
  if (clueNamesGuess(rules, row)) {
    const text = form === 'short' ? rowClueName(t, rules, row) : rowName(t, rules, row, index)
    return [{ text, language: t.language }]
  }
  if (rules.kind === 'pins' && rules.anyLetters) {
    // Letter by letter, since a misspelling mostly sounds like its word.
    const said = [!rules.easyPins && spelledOut(t, row.guess), rowClueName(t, rules, row)]
    const clue = said.filter(Boolean).join('. ')
    const text = form === 'short' ? clue : t('row.byColour', { row: index + 1, clue })
    return [{ text, language: t.language }]
  }
  const clue =
    form === 'full'
      ? rowClueName(t, rules, row, (symbol) => spokenSymbol(t, rules, symbol))
      : shortClue(t, rules, row)
  const write = (guess: string): string =>
    t(form === 'short' ? 'access.shortRow' : 'row.name', { row: index + 1, guess, clue })
  return embed(t.language, write, codePart(t, setup, row.guess))
}

/** With easy pins only the symbols that earned one, each with its field if the row repeats it. */
function shortClue(t: Translator, rules: Rules, row: Row): string {
  const { guess, clue } = row
  if (typeof clue === 'string') return rowClueName(t, rules, row)
  if (!clue.fields) return `${clue.black}, ${clue.white}`
  const earned = clue.fields.flatMap((pin, field) => {
    if (!pin) return []
    const name = spokenSymbol(t, rules, guess.charAt(field))
    const isRepeated = guess.split(guess.charAt(field)).length > 2
    const symbol = isRepeated ? t('access.placedIn', { symbol: name, field: field + 1 }) : name
    return t(`clue.field.${pin}`, { symbol })
  })
  return earned.join(', ') || t('access.noPins')
}
