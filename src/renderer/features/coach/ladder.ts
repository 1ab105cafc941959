import { boundingRows, openRange } from '../../../core/game/deductions'
import type { Round } from '../../../core/game/round'
import type { PinRules, RangeRules } from '../../../core/game/rules'
import { rulesOfRound } from '../../../core/game/slips'
import type { Hint } from '../../../core/reasoning/hint'
import type { Fact } from '../../../core/reasoning/known'
import { lightsOf } from '../../../core/reasoning/lit'
import { techniqueOf } from '../../../core/reasoning/step'
import type { Advice, Count } from '../../../core/solver/outlook'
import type { Translator } from '../../../core/text/translator'
import { codeName } from '../../../core/wording/names'
import { factText, passagesOf } from '../../../core/wording/steps'
import type { Solver } from '../../shared/solver/solver'
import { rowValues } from '../../shared/solver/wording'
import type { App } from '../feature'
import type { Card } from './card'
import type { Knowledge } from './knowledge'
import { wordCards } from './word-cards'

/**
 * The cards for the rows on the board, one a press: where to look, a fact with its reasons, hints
 * about words, then a strong guess. Then it starts again with the next fact. A puzzle gets its guess only at the end.
 */
export async function* ladder(
  app: App,
  round: Round,
  solver: Solver,
  knowledge: Knowledge,
): AsyncGenerator<Card, never> {
  const { t, game } = app
  const { rows } = app.table
  const rules = rulesOfRound(round)
  const isPuzzle = round.given !== undefined
  const { words, fault } = await app.words.known(round.setup)
  if (fault) game.refuse(app.tell(fault))
  const count = isPuzzle ? undefined : await solver.ask('count', { rules, rows, words })
  // It is given once.
  const warning: Card[] = [{ text: () => t('hint.whole'), warnsOf: 'hint' }]

  for (let isFirst = true; ; isFirst = false) {
    // That the coach knows no word is said once.
    const counted = isFirst || count?.count ? count : undefined
    const { noted, told } = knowledge
    const hint =
      rules.kind === 'pins' &&
      (await solver.ask('hint', { rules, rows, noted, told, guessed: !isPuzzle }))
    const asksWords = isFirst && words && rules.kind === 'pins'
    if (counted || hint) yield lookCard(app, counted, hint || undefined)
    if (rules.kind === 'range') {
      if (count?.count === 1) yield* warning.splice(0)
      yield rangeCard(app, rules)
    } else if (hint) {
      if (hint.solves) yield* warning.splice(0)
      yield* reasonCards(app, rules, hint, knowledge)
      if (isPuzzle && !hint.solves) continue
    }
    const more = asksWords ? await wordCards(app, round, { rules, words }, solver, knowledge) : []
    if (hint === null && !isPuzzle && more.length === 0) yield { text: () => t('hint.noFact') }
    yield* more

    if (count && !counted) continue
    if (!count || count.count === 1) yield* warning.splice(0)
    const advice = await solver.ask('advice', { rules, rows, words })
    yield advice
      ? {
          guess: advice.guess,
          text: (said) => adviceText(t, advice, said ?? codeName(t, rules, advice.guess)),
        }
      : { text: () => t(count?.count ? 'hint.unfit' : 'hint.noAdvice') }
  }
}

function lookCard({ t, table }: App, count?: Count, hint?: Hint): Card {
  const { rows = [], mistake, technique } = hint ?? {}
  const rules = table.rules as PinRules
  const sentences = (): (string | false | undefined)[] => [
    count &&
      (count.count === 0 ? t('hint.noWord') : t(`hint.count.${count.source}`, { n: count.count })),
    mistake && t('hint.mistake', { mark: factText(t, rules, [mistake]) }),
    hint && (rows.length > 0 ? t('hint.look', rowValues(t, rows)) : t('hint.lookAtKnown')),
  ]
  const lit = { rows, tiles: [], wrong: mistake && [mistake] }
  return { text: () => sentences().filter(Boolean).join(' '), lit, technique }
}

function* reasonCards(
  { t, table }: App,
  rules: PinRules,
  { steps, mistake }: Hint,
  knowledge: Knowledge,
): Generator<Card> {
  const passages = passagesOf(t, rules, steps)
  const count = passages.length
  const lights = lightsOf(steps, table.rows)
  // Each link of a supposition belongs to it.
  const owners = steps.flatMap((step) => step.chain?.map(() => step) ?? step)
  for (const index of passages.keys()) {
    const facts = passages.slice(0, index + 1).flatMap(({ proves }) => proves)
    knowledge.addTold(facts)
    yield {
      text: () => passagesOf(t, rules, steps)[index]!.text,
      technique: techniqueOf(owners[index]!),
      lit: { ...lights[index]!, wrong: mistake && [mistake] },
      facts,
      ...(count > 1 && { part: { number: index + 1, count }, chain: steps }),
    }
  }
}

function rangeCard({ t, table }: App, { max }: RangeRules): Card {
  const rows = boundingRows(table.rows, max)
  if (rows.length === 0) return { text: () => t('hint.noFact') }
  const { from, to } = openRange(table.rows, max)
  const key = from === to ? 'hint.fact.number' : 'hint.fact.range'
  return { text: () => t(key, { ...rowValues(t, rows), from, to }), lit: { rows, tiles: [] } }
}

export function fieldCard(t: Translator, rules: PinRules, fact: Fact): Card {
  return { text: () => factText(t, rules, [fact]), facts: [fact] }
}

function adviceText(t: Translator, { best, worst, canWin }: Advice, guess: string): string {
  if (worst === 0) return t('hint.only', { guess })
  const advice = t(best ? 'hint.best' : 'hint.good', { guess, worst })
  return canWin ? advice : `${advice} ${t('hint.cannotWin')}`
}
