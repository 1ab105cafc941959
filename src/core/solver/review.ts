import type { Code } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules, Rules } from '../game/rules'
import { slipsOf, type Slip } from '../game/slips'
import { whyNot, type Objection } from '../reasoning/hint'
import { obeys, type Fact } from '../reasoning/known'
import { knownFrom } from '../reasoning/ladder'
import { isPoorTest, judge, skillOf, type Verdict } from './judge'
import { outlookOf, type Count, type Outlook } from './outlook'
import type { Board } from './position'

export interface RowReview extends Verdict {
  /** Among all rows, from 0. */
  index: number
  before: Count
  after: Count
  /** The secrets that were possible before the row, once they are few, but for unfit words. */
  possible: Code[] | null
  /** What the earlier rows showed without supposing, as far as it bears on this one. */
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
/** A longer chain is no plain fact to have overlooked. */
const MOST_STEPS = 3
/** Few would see a loss below this, so it is no fault. */
const SLIGHT_COST = 0.05
/** A good test is worth a remark only if a guess that fits would have saved this much. */
const DEAR_TEST = 0.25

/** The first rows of a puzzle are `given`, and so are not judged. */
export function reviewOf(board: Board & { given?: number }): Review {
  const { rules, given = 0 } = board
  let before = outlookOf({ ...board, rows: board.rows.slice(0, given) })
  const rows = board.rows.slice(given).map((row, played): RowReview => {
    const index = given + played
    const earlier = board.rows.slice(0, index)
    const after = outlookOf({ ...board, rows: [...earlier, row] })
    const verdict = judge(before, row)
    const slip = slipOf(rules, earlier, row.guess)
    const isCostly = (verdict.cost?.guesses ?? 1) >= SLIGHT_COST
    const review = {
      ...verdict,
      index,
      before: { count: before.count, source: before.source },
      after: { count: after.count, source: after.source },
      possible: before.count > 0 && before.count <= MOST_LISTED ? listOf(before) : null,
      known: rules.kind === 'pins' && index > 0 ? factsThatMatter(rules, earlier, row.guess) : [],
      slip,
      ignoredAClue: slip !== null && isCostly && isPoorTest(before, row.guess),
    }
    before = after
    return review
  })
  const lucks = rows.flatMap(({ luck }) => luck ?? [])
  return {
    rows,
    lesson: lessonOf(rows),
    skill: skillOf(board, (index) => rows[index - given]?.cost ?? null),
    luck: lucks.length > 0 ? lucks.reduce((sum, luck) => sum + luck) / lucks.length : null,
  }
}

function listOf({ shown, secretAt }: Outlook): Code[] {
  return Array.from({ length: shown }, (_, index) => secretAt(index))
}

/** What was known to be in the secret, and what else the guess went against. */
function factsThatMatter(rules: PinRules, rows: Row[], guess: Code): Fact[] {
  return knownFrom(rules, rows).filter((fact) => fact.is || !obeys(guess, fact))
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
  const costly = rows.filter((row) => costOf(row) >= (row.slip ? DEAR_TEST : SLIGHT_COST))
  const faulty = ignoring.length > 0 ? ignoring : costly
  return faulty.toSorted((one, other) => costOf(other) - costOf(one))[0] ?? null
}
