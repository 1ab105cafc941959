import type { Rules } from '../../../core/game/rules'
import type { Fact } from '../../../core/solver/facts'
import type { Advice, Count } from '../../../core/solver/outlook'
import type { Slip } from '../../../core/solver/slip'
import { clueName } from '../../../core/text/names'
import type { Translator } from '../../../core/text/translator'
import { roundAverage, rowValues, symbolList } from '../../shared/solver/wording'

export function countText(t: Translator, { count, source }: Count): string {
  return count === 0 ? t('hint.noWord') : t(`hint.count.${source}`, { n: count })
}

export function factText(t: Translator, rules: Rules, fact: Fact | null): string {
  if (!fact) return t('hint.noFact')
  const [claim] = fact.claims
  const rows = rowValues(t, fact.rows)
  if (claim.kind === 'range') {
    const { from, to } = claim
    return t(from === to ? 'hint.fact.number' : 'hint.fact.range', { ...rows, from, to })
  }
  const symbols = fact.claims.flatMap((each) => ('symbol' in each ? each.symbol : []))
  return t(`hint.fact.${claim.kind}`, {
    ...rows,
    symbol: symbolList(t, rules, symbols),
    field: 'field' in claim ? claim.field + 1 : 0,
  })
}

/** `guess` is the advised guess as it is to be written. */
export function adviceText(
  t: Translator,
  { best, worst, average, canWin }: Advice,
  guess: string,
): string {
  if (worst === 0) return t('hint.only', { guess })
  const advice = t(best ? 'hint.best' : 'hint.good', {
    guess,
    worst,
    average: roundAverage(average),
  })
  return canWin ? advice : `${advice} ${t('hint.cannotWin')}`
}

export function slipText(t: Translator, rules: Rules, { row, clue }: Slip): string {
  return t('slip.warning', { row: row + 1, clue: clueName(t, rules, clue) })
}
