import { scoreGuess, type Code } from '../game/clue'
import { drawSecret } from '../game/draw'
import type { Notes } from '../game/notes'
import type { Random } from '../game/random'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { stepsOf } from '../reasoning/direct'
import { contains, isPlace, Known, obeys, type Fact } from '../reasoning/known'
import { climb, positionOf, rulesUpTo } from '../reasoning/ladder'
import { factsOfNotes, notesWith } from '../reasoning/marks'
import { fittingSecrets } from '../reasoning/rows'
import type { Rule, Step } from '../reasoning/step'
import { ruleOf, TAUGHT, type Taught, type Teaching } from './lessons'

/** Rows and marks from which one rule takes one plain step, and the rules below it none. */
export interface Drill {
  secret: Code
  rows: Row[]
  notes: Notes
  step: Step
  /** What the player is asked to mark: those of the step's facts that are of one kind. */
  asked: Fact[]
  /** Every secret that fits the rows. */
  open: Code[]
}

export type FactKind = 'in' | 'out' | 'at' | 'notAt' | 'again' | 'notAgain'

/** A supposed fact leads to at most one other before the clash. */
const MAX_CHAIN = 2

export function kindOf(fact: Fact): FactKind {
  if (isPlace(fact)) return fact.is ? 'at' : 'notAt'
  if (fact.times > 1) return fact.is ? 'again' : 'notAgain'
  return fact.is ? 'in' : 'out'
}

const isSecond = (fact: Fact): boolean => !isPlace(fact) && fact.times === 2

export function makeDrill(rules: PinRules, name: Taught, random: Random): Drill {
  const rule = rulesUpTo(4).find((rule) => rule.name === ruleOf(name))!
  const teaching: Teaching = TAUGHT[name]
  const below = rulesBelow(rule, teaching)
  for (;;) {
    const secret = drawSecret(rules, random)
    const guesses = Array.from({ length: teaching.rows }, () => drawSecret(rules, random))
    if (new Set([secret, ...guesses]).size <= guesses.length) continue
    const rows = guesses.map((guess) => ({ guess, clue: scoreGuess(secret, guess) }))
    const { steps, known } = climb(positionOf(rules, rows), below)
    const [step, other] = known.isSolved ? [] : stepsOf(rule, positionOf(rules, rows).at(known))
    if (!step || !isPlain(step, teaching)) continue
    const first = step.facts.find((fact) => !teaching.counts || isSecond(fact))
    if (!first) continue
    const asked = step.facts.filter((fact) => kindOf(fact) === kindOf(first))
    if (teaching.counts && asked.length > 1) continue
    const open = fittingSecrets(rules, rows)
    // Bookkeeping asks about the marks alone, and the other rules about the rows.
    if (rule.tier === 0 ? other : !isAllOfItsKind(rules, asked, known, open)) continue
    const facts = steps.flatMap((earlier) => earlier.facts)
    return { secret, rows, notes: notesWith({}, facts), step, asked, open }
  }
}

/** Reading one row comes first, since bookkeeping needs something to keep. */
function rulesBelow({ tier }: Rule, { after }: Teaching): Rule[] {
  if (tier === 1) return []
  return rulesUpTo(4).filter((rule) =>
    tier === 0 ? rule.tier === 1 : rule.tier < tier || rule.name === after,
  )
}

function isPlain({ because, chain }: Step, { reason, counts }: Teaching): boolean {
  if (!chain) return because.at(counts ? -1 : 0)?.key === reason
  return chain.length <= MAX_CHAIN && chain.every(({ tier }) => tier !== 3)
}

/** The rows prove no further fact of that kind, so the question has one answer. */
function isAllOfItsKind(rules: PinRules, asked: Fact[], known: Known, open: Code[]): boolean {
  const [sample] = asked as [Fact]
  const after = known.with(asked)
  const parts = [...rules.alphabet].flatMap((symbol) =>
    isPlace(sample)
      ? Array.from({ length: rules.length }, (_, field): Fact => ({ ...sample, symbol, field }))
      : { ...sample, symbol },
  )
  return parts.every(
    (part) => !after.isOpen(part) || open.some((code) => contains(code, part) !== sample.is),
  )
}

/** `unproved` is a mark that some secret which fits the rows goes against. */
export function checkMarks(
  rules: PinRules,
  { asked, open }: Drill,
  notes: Notes,
): { done: boolean; unproved?: Fact } {
  const marked = factsOfNotes(rules, notes)
  const unproved = marked.findLast((fact) => !open.every((code) => obeys(code, fact)))
  const known = Known.of(rules, marked)
  // A symbol can also be crossed out field by field.
  const isMarked = (fact: Fact): boolean =>
    known.knows(fact) || (!fact.is && known.fieldsFor(fact.symbol).length === 0)
  return { done: !unproved && asked.every(isMarked), unproved }
}
