import type { Reply } from '../../core/api/verb'
import type { PinRules } from '../../core/game/rules'
import { rulesOf } from '../../core/game/setup'
import { isPlace, Known, type Fact } from '../../core/reasoning/known'
import { everyStep, onlySecret, rowsAtOdds } from '../../core/reasoning/ladder'
import { solutionOf } from '../../core/reasoning/solution'
import { hardestOf } from '../../core/reasoning/step'
import { parseRows } from '../../core/reasoning/rows'
import { fail, ok } from '../../core/basics/result'
import { QUESTIONS } from '../../core/questions'
import { rowsFaultMessage } from '../../core/wording/rows'
import { rowList, stepText } from '../../core/wording/steps'
import type { Context } from '../ipc/context'
import type { Flags } from './flags'
import { gameOfFlags } from './game'
import { wordsOf } from './solve'

type PrintedFact = { symbol: string } & (
  { field: number; is: boolean } | { min: number; max: number }
)

/** `--explain`: a line for each step that follows from the rows, then how many secrets fit. */
export async function explain(
  { rows: typed = '', json, solution, ...flags }: Flags,
  context: Context,
): Promise<Reply<string>> {
  const game = await gameOfFlags(flags, context)
  if (!game.ok) return game
  const { setup } = game.value
  const rules = rulesOf(setup)
  if (rules.kind !== 'pins')
    return fail({ key: 'cli.explainNeedsPins', values: { game: setup.game } })

  const t = await context.translator()
  const parsed = parseRows(rules, typed, setup.language)
  if (!parsed.ok) return fail(rowsFaultMessage(t, rules, parsed.error))
  const rows = parsed.value
  const atOdds = rowsAtOdds(rules, rows)
  if (atOdds) {
    return fail({
      key: 'explain.atOdds',
      values: { rows: rowList(t, atOdds), rowCount: atOdds.length },
    })
  }

  if (solution && !onlySecret(rules, rows)) {
    return fail({ key: `cli.solutionNeeds${rules.symbols === 'letters' ? 'Letters' : 'One'}` })
  }
  const groups = solution
    ? solutionOf(rules, rows).steps.map(({ parts }) => parts)
    : everyStep(rules, rows).map((step) => [step])
  const steps = groups.map((parts) => ({
    tier: Math.max(...parts.map(({ tier }) => tier)),
    technique: hardestOf(parts),
    rows: [...new Set(parts.flatMap(({ rows }) => rows))]
      .map((row) => row + 1)
      .sort((one, other) => one - other),
    text: stepText(t, rules, ...parts),
    facts: printedFacts(
      rules,
      parts.flatMap(({ facts }) => facts),
    ),
  }))
  if (json) return ok(steps.map((step) => JSON.stringify(step)).join('\n'))

  if (solution) return ok(steps.map(({ text }) => text).join('\n'))

  const words = await wordsOf(setup, context)
  if (!words.ok) return words
  const { count, source } = QUESTIONS.count({ rules, rows, words: words.value })
  const total = count === 0 ? t('hint.noWord') : t(`hint.count.${source}`, { n: count })
  return ok([...steps.map(({ text }) => text), total].join('\n'))
}

/** Fields count from 1, and what a step says of how often a symbol occurs becomes one pair of bounds. */
function printedFacts(rules: PinRules, facts: readonly Fact[]): PrintedFact[] {
  const known = Known.of(rules, facts)
  const counted = new Set(facts.flatMap((fact) => (isPlace(fact) ? [] : fact.symbol)))
  return [
    ...facts.flatMap((fact) => (isPlace(fact) ? { ...fact, field: fact.field + 1 } : [])),
    ...[...counted].map((symbol) => ({ symbol, min: known.min(symbol), max: known.max(symbol) })),
  ]
}
