import { markOfTile, MARKS, type Notes } from '../game/notes'
import type { Play } from '../game/play'
import type { Rules } from '../game/rules'
import { rulesOf } from '../game/setup'
import type { Translator } from '../text/translator'
import { spokenSymbol } from './row-speech'

function listed(t: Translator, notes: string[]): string | undefined {
  return notes.length > 0 ? t('access.notes', { notes: notes.join('; ') }) : undefined
}

/** The marks on a row's tiles: `Notes: W: out; I: in`. */
export function rowNotes(
  t: Translator,
  rules: Rules,
  notes: Notes,
  guess: string,
): string | undefined {
  const marked = [...guess].flatMap((symbol, field) => {
    const mark = markOfTile(notes, symbol, field)
    const values = { symbol: spokenSymbol(t, rules, symbol), field: field + 1 }
    if (mark === 'notHere') return t('access.note.notIn', values)
    if (mark === 'placed') return t('access.note.placed', values)
    return mark ? t('notes.symbol', { ...values, mark: t(`notes.mark.${mark}`) }) : []
  })
  return listed(t, [...new Set(marked)])
}

/** All marks, or those of one symbol: `Notes: A, W: out; T: placed in field 1`. */
export function allNotes(t: Translator, play: Play, only?: string): string | undefined {
  const rules = rulesOf(play.round.setup)
  if (rules.kind !== 'pins') return undefined
  const { notes } = play
  const fields = Array.from({ length: rules.length }, (_, field) => field)
  const isIn = (symbol: string, field: number): boolean => notes[`${symbol}@${field}`] === 'placed'
  const named = (fits: (symbol: string) => boolean): string =>
    [...(only ?? rules.alphabet)]
      .filter(fits)
      .map((symbol) => spokenSymbol(t, rules, symbol))
      .join(', ')

  const general = MARKS.flatMap((mark) => {
    const symbol = named((one) => notes[one] === mark && !fields.some((field) => isIn(one, field)))
    return symbol ? t('notes.symbol', { symbol, mark: t(`notes.mark.${mark}`) }) : []
  })
  const byField = fields.flatMap((field) => {
    const placed = named((one) => isIn(one, field))
    if (placed) return t('access.note.placed', { symbol: placed, field: field + 1 })
    const symbol = named((one) => notes[`${one}@${field}`] === 'out')
    return symbol ? t('access.note.notIn', { symbol, field: field + 1 }) : []
  })
  return listed(t, [...general, ...byField])
}
