import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules, Rules } from '../game/rules'
import { DIRECT_RULES } from '../reasoning/direct'
import { whyNot, type Objection } from '../reasoning/hint'
import { Known, type Fact } from '../reasoning/known'
import { climb, knownFrom, positionOf } from '../reasoning/ladder'
import type { Step } from '../reasoning/step'
import { judge, skillOf, type Verdict } from './judge'
import { outlookOf, type Count, type Outlook } from './outlook'
import type { Puzzle } from './position'
import { slipsOf, type Slip } from './slip'

export interface RowReview extends Verdict {
  /** Among all rows, from 0. */
  index: number
  before: Count
  after: Count
  /** The secrets that were possible before the row, once they are few, but for unfit words. */
  possible: Code[] | null
  /** What the earlier rows showed without supposing. */
  known: Fact[]
  /** An earlier row that the guess contradicts, and the fact that it ignored if that is plain. */
  slip: (Slip & { why: Objection | null }) | null
  /** A guess that cannot be the secret may still be a good test, and then it ignored nothing. */
  ignoredAClue: boolean
}

export interface Review {
  rows: RowReview[]
  /** The row with the most to learn from; null if there is no fault to find. */
  lesson: RowReview | null
  skill: number | null
  luck: number | null
}

const MOST_LISTED = 12
/** With fewer facts on what is in, out or placed, lesser ones are added, the latest first. */
const FEW_FACTS = 4
/** A longer chain is no plain fact to have overlooked. */
const MOST_STEPS = 3
/** Few would see a loss below this, so it is no fault. */
const SLIGHT_COST = 0.05

/** The first rows of a puzzle are `given`, and so are not judged. */
export function reviewOf(puzzle: Puzzle & { given?: number }): Review {
  const { rules, given = 0 } = puzzle
  let before = outlookOf({ ...puzzle, rows: puzzle.rows.slice(0, given) })
  const rows = puzzle.rows.slice(given).map((row, played): RowReview => {
    const index = given + played
    const earlier = puzzle.rows.slice(0, index)
    const after = outlookOf({ ...puzzle, rows: [...earlier, row] })
    const verdict = judge(before, row)
    const slip = slipOf(rules, earlier, row.guess)
    const review = {
      ...verdict,
      index,
      before: { count: before.count, source: before.source },
      after: { count: after.count, source: after.source },
      possible: before.count > 0 && before.count <= MOST_LISTED ? listOf(before) : null,
      known: rules.kind === 'pins' && index > 0 ? plainFacts(rules, earlier) : [],
      slip,
      ignoredAClue: slip !== null && (verdict.cost?.guesses ?? 1) >= SLIGHT_COST,
    }
    before = after
    return review
  })
  const lucks = rows.flatMap(({ luck }) => luck ?? [])
  return {
    rows,
    lesson: lessonOf(rows),
    skill: skillOf(puzzle, (index) => rows[index - given]?.cost ?? null),
    luck: lucks.length > 0 ? lucks.reduce((sum, luck) => sum + luck) / lucks.length : null,
  }
}

function listOf({ shown, secretAt }: Outlook): Code[] {
  return Array.from({ length: shown }, (_, index) => secretAt(index))
}

function plainFacts(rules: PinRules, rows: Row[]): Fact[] {
  const facts = knownFrom(rules, rows)
  const { steps } = climb(positionOf(rules, rows), DIRECT_RULES)
  const latest = (step: Step): number => Math.max(-1, ...step.rows)
  for (const step of steps.toSorted((one, other) => latest(other) - latest(one))) {
    if (facts.length >= FEW_FACTS || latest(step) < 0) break
    const known = Known.of(rules, facts)
    facts.push(...step.facts.filter((fact) => known.isOpen(fact)))
  }
  return facts
}

function slipOf(rules: Rules, earlier: Row[], guess: Code): RowReview['slip'] {
  const [slip] = slipsOf(rules, earlier, guess)
  if (!slip) return null
  const why = rules.kind === 'pins' ? whyNot(rules, earlier, guess) : null
  return { ...slip, why: why && why.steps.length <= MOST_STEPS ? why : null }
}

/** The dearest row. One that ignored a clue goes first, as that is the easiest fault to mend. */
function lessonOf(rows: RowReview[]): RowReview | null {
  const costOf = ({ cost }: RowReview): number => cost?.guesses ?? 0
  const ignoring = rows.filter(({ ignoredAClue }) => ignoredAClue)
  const faulty = ignoring.length > 0 ? ignoring : rows.filter((row) => costOf(row) >= SLIGHT_COST)
  return faulty.toSorted((one, other) => costOf(other) - costOf(one))[0] ?? null
}
