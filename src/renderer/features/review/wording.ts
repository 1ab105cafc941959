import { openRange } from '../../../core/game/deductions'
import type { Row } from '../../../core/game/round'
import type { Rules } from '../../../core/game/rules'
import { isPlace, type Fact } from '../../../core/reasoning/known'
import type { Cost } from '../../../core/solver/judge'
import type { Count } from '../../../core/solver/outlook'
import type { Review, RowReview } from '../../../core/solver/review'
import { codeName, rowClueName, symbolName } from '../../../core/wording/names'
import { factText } from '../../../core/wording/steps'
import type { Translator } from '../../../core/text/translator'
import { rowValues } from '../../shared/solver/wording'

/** The round under review, with a puzzle's given rows. */
export interface Played {
  rules: Rules
  rows: readonly Row[]
  hints?: number
}

/** The one sentence to take away. */
export function takeawayText(t: Translator, played: Played, review: Review): string {
  const { rows, lesson, skill } = review
  if (!lesson) {
    if (rows.length === 0) return t('review.takeaway.noRows')
    if (rows.some(({ cost }) => !cost)) return t('review.takeaway.unknown')
    if (played.hints) return t('review.takeaway.hinted', { n: played.hints })
    const isFluke = skill === null && rows[0]!.before.count > 1
    return t(isFluke ? 'review.takeaway.lucky' : 'review.takeaway.good')
  }
  const { index, ignoredAClue, toldNothing, cost, better } = lesson
  if (ignoredAClue) return slipText(t, played, lesson)
  if (toldNothing) return t('review.takeaway.toldNothing', { row: index + 1 })
  return t('review.takeaway.cost', {
    row: index + 1,
    ...costValues(cost!),
    guess: codeName(t, played.rules, better!.guess),
  })
}

/** `Row 4 could not be the secret: row 2 had ruled out green.` */
export function slipText(t: Translator, { rules, rows }: Played, review: RowReview): string {
  const { row: other, clue, why } = review.slip!
  const row = review.index + 1
  if (!why) {
    const wouldGet = rowClueName(t, rules, { ...rows[other]!, clue })
    return t('review.slip.clue', { row, other: other + 1, clue: wouldGet })
  }
  const { fact } = why
  const name = symbolName(t, rules, fact.symbol)
  return t(`review.slip.${kindOf(fact)}`, {
    row,
    ...rowValues(t, why.rows),
    symbol: t('reason.symbol', { symbols: rules.symbols, symbol: name }),
    field: isPlace(fact) ? fact.field + 1 : 0,
    times: isPlace(fact) ? 0 : fact.times - Number(!fact.is),
  })
}

function kindOf(fact: Fact): 'at' | 'notAt' | 'in' | 'out' | 'atLeast' | 'atMost' {
  if (isPlace(fact)) return fact.is ? 'at' : 'notAt'
  if (fact.times > 1) return fact.is ? 'atLeast' : 'atMost'
  return fact.is ? 'in' : 'out'
}

/** What could be known before a row; empty if nothing. */
export function knownText(t: Translator, { rules, rows }: Played, review: RowReview): string {
  const { index, known } = review
  if (rules.kind === 'range')
    return index > 0 ? t('review.range', { ...openRange(rows.slice(0, index), rules.max) }) : ''
  const groups = Map.groupBy(known, (fact) => `${fact.is} ${isPlace(fact) || fact.times}`)
  return Array.from(groups.values(), (facts) => factText(t, rules, facts)).join(' ')
}

export function costText(t: Translator, cost: Cost | null): string {
  if (!cost) return t('review.notJudged')
  return t(cost.guesses > 0 ? 'review.costs' : 'review.free', costValues(cost))
}

/** One digit is as fine as a player can use, but a cost never rounds to none. */
function costValues({ guesses, exact }: Cost): { n: number; exact: string } {
  return { n: Math.max(0.001, Number(guesses.toPrecision(1))), exact: String(exact) }
}

export function countText(t: Translator, { count, source }: Count): string {
  if (count === 0) return t('review.noWord')
  return source === 'guesses' ? t('review.rareWords', { n: count }) : String(count)
}
