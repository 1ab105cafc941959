import type { Play } from '../game/play'
import { rowsOf, type Round } from '../game/round'
import type { Rules } from '../game/rules'
import { isRoundOver } from '../game/series'
import { rulesOf } from '../game/setup'
import { alphabetOf } from '../words/alphabet'
import { rowClueName, symbolName } from './names'
import { figureSentences, gameSentences, resultSentences, sentence } from './sentences'
import type { Sentence } from './speech'
import type { Translator } from './translator'

// What the reading keys say. With `alphabet`, a letter is given as its word: Tango for T.

function spell(t: Translator, rules: Rules, symbol: string, alphabet: boolean): string {
  const place = alphabetOf(t.language).letters.indexOf(symbol)
  const word = alphabet && t('access.alphabet').split(' ')[place]
  return word || symbolName(t, rules, symbol)
}

/** A played row symbol by symbol, or nothing if there is no such row. -1 is the last. */
export function spelledRow(
  t: Translator,
  round: Round,
  index: number,
  alphabet: boolean,
): Sentence[] {
  const rules = rulesOf(round.setup)
  const rows = rowsOf(round)
  const row = rows.at(index)
  if (!row) return []
  const guess = [...row.guess].map((symbol) => spell(t, rules, symbol, alphabet)).join(', ')
  const clue = rowClueName(t, rules, row, (symbol) => spell(t, rules, symbol, alphabet))
  return [sentence(t, t('row.name', { row: rows.indexOf(row) + 1, guess, clue }))]
}

/** The row in play with its gaps: `T, blank, E held, blank`. */
export function draftReading(t: Translator, { round, draft }: Play, alphabet: boolean): Sentence {
  const rules = rulesOf(round.setup)
  const row = rowsOf(round).length + 1
  if (draft.order.length === 0) return sentence(t, t('access.draftEmpty', { row }))
  const fields = draft.fields.map((filled, field) => {
    if (filled === null) return t('access.state.blank')
    const symbol = spell(t, rules, filled, alphabet)
    return draft.held.includes(field) ? t('access.heldSymbol', { symbol }) : symbol
  })
  const symbols = rules.kind === 'range' ? draft.fields.join('') : fields.join(', ')
  return sentence(t, t('access.draft', { row, symbols }))
}

/** What changes comes first, so that a player can move on once they have heard it. */
export function statusReading(t: Translator, play: Play, aids: string[]): Sentence[] {
  return [
    ...(isRoundOver(play) ? resultSentences(t, play) : []),
    ...figureSentences(t, play),
    ...aids.map((text) => sentence(t, text)),
    ...gameSentences(t, play),
  ]
}
