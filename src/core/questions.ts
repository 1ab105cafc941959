import type { Code } from './game/clue'
import { seededRandom } from './game/random'
import type { Round, Row } from './game/round'
import type { PinRules } from './game/rules'
import type { Task } from './lessons/lessons'
import { makeScene, type Scene } from './lessons/scene'
import { hintFor, whyNot, type HintQuestion, type Objection } from './reasoning/hint'
import type { Fact } from './reasoning/known'
import { checkPuzzle, makePuzzle, type Puzzle } from './reasoning/puzzle'
import { solutionOf, type Solution } from './reasoning/solution'
import { computerTurn, playSecret } from './solver/computer'
import { skillOf } from './solver/judge'
import { adviceOf, outlookOf, type Advice, type Count } from './solver/outlook'
import { meanGuesses } from './solver/par'
import type { Board, Words } from './solver/position'
import { reviewOf } from './solver/review'
import { wordHintsFor } from './solver/word-hints'
import { disguised, puzzleIn } from './training/from-rounds'
import { makeOrdered } from './training/make'
import type { Order, Rated } from './training/orders'

/**
 * Everything that can be asked of the solver. None that helps a player is given the secret.
 */
export const QUESTIONS = {
  count(board: Board): Count {
    const { count, source } = outlookOf(board)
    return { count, source }
  },
  /** After each row. */
  counts: (board: Board): number[] =>
    board.rows.map((_, row) => outlookOf({ ...board, rows: board.rows.slice(0, row + 1) }).count),
  hint: hintFor,
  whyNot: (asked: Pick<HintQuestion, 'rules' | 'rows'> & { guess: Code }): Objection | null =>
    whyNot(asked.rules, asked.rows, asked.guess),
  wordHints: wordHintsFor,
  par: ({ rules, words }: { rules: PinRules; words?: Words }): number | null =>
    Math.ceil(meanGuesses(rules, words)) || null,
  advice: (board: Board): Advice | null => adviceOf(outlookOf(board)),
  puzzle: ({ rules, grade, seed }: { rules: PinRules; grade: number; seed: number }): Puzzle =>
    makePuzzle(rules, grade, seededRandom(seed)),
  solution: (asked: { rules: PinRules; rows: readonly Row[]; marks?: readonly Fact[] }): Solution =>
    solutionOf(asked.rules, asked.rows, asked.marks),
  ordered: ({ order, seed }: { order: Order; seed: number }): Rated =>
    makeOrdered(order, seededRandom(seed)),
  disguised: ({ round, seed }: { round: Round; seed: number }): Rated =>
    disguised(round, seededRandom(seed)),
  puzzlesIn: (rounds: Round[]): (Rated | null)[] => rounds.map(puzzleIn),
  review: reviewOf,
  skill: (board: Board): number | null => skillOf(board),
  /** One of the possible secrets, by chance; null if no known word fits. */
  draw(board: Board & { seed: number }): Code | null {
    const { shown, secretAt } = outlookOf(board)
    return shown > 0 ? secretAt(seededRandom(board.seed)(shown)) : null
  },
  checkPuzzle: ({
    rules,
    rows,
  }: {
    rules: PinRules
    rows: Row[]
  }): ReturnType<typeof checkPuzzle> => checkPuzzle(rules, rows),
  scene: ({ rules, task, seed }: { rules: PinRules; task: Task; seed: number }): Scene =>
    makeScene(rules, task, seededRandom(seed)),
  turn: computerTurn,
  play: ({ rules, secret, words }: Omit<Board, 'rows'> & { secret: Code }): Code[] | null =>
    playSecret(rules, secret, words),
}

export type Question = keyof typeof QUESTIONS
export type Input<Name extends Question> = Parameters<(typeof QUESTIONS)[Name]>[0]
export type Answer<Name extends Question> = ReturnType<(typeof QUESTIONS)[Name]>
