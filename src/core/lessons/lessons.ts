import type { Pins } from '../game/clue'
import type { Setup } from '../game/setup'
import type { Reason, RuleName } from '../reasoning/step'

export interface Teaching {
  /** The first reason that the rule's plainest form gives. */
  reason?: Reason['key']
  /** How many rows a drill has. */
  rows: number
  /** A rule of the same tier whose facts this one starts from. */
  after?: RuleName
}

export const TAUGHT = {
  noPins: { reason: 'reason.noPins', rows: 1 },
  noBlack: { reason: 'reason.noBlack', rows: 1 },
  allPins: { reason: 'reason.allPins', rows: 1 },
  lastSymbol: { reason: 'reason.lastSymbol', rows: 3 },
  lastField: { reason: 'reason.lastField', rows: 2 },
  pinsNeeded: { reason: 'reason.pinsNeeded', rows: 2 },
  blacksNeeded: { reason: 'reason.blacksNeeded', rows: 2 },
  pinsTaken: { reason: 'reason.pinsTaken', rows: 3, after: 'pinsNeeded' },
  blacksTaken: { reason: 'reason.blacksTaken', rows: 3, after: 'blacksNeeded' },
  noWhite: { reason: 'reason.noWhiteElsewhere', rows: 1 },
  missing: { reason: 'reason.missing', rows: 2 },
  comparePins: { reason: 'reason.swap', rows: 2 },
  compareBlacks: { reason: 'reason.swapFields', rows: 2 },
  addRows: { reason: 'reason.add', rows: 2 },
  suppose: { rows: 3 },
} satisfies Partial<Record<RuleName, Teaching>>

export type Taught = keyof typeof TAUGHT

/** What happens on one board of a lesson. */
export type Task =
  /** Rows beside the uncovered secret, each with what earned its pins. */
  | { kind: 'showPins' }
  /** With the secret uncovered, the player makes a row that earns these pins. */
  | { kind: 'earn'; pins: Pins }
  /** The lesson takes one step by a rule; then the player marks what such a step shows. */
  | { kind: 'show' | 'mark'; rule: Taught }
  /** A short puzzle that cannot be solved without the rule. */
  | { kind: 'solve'; rule: Taught }
  /** The lesson weighs a poor guess against a good one; then the player finds a good one. */
  | { kind: 'showGuess' | 'guess' }

const earn = (black: number, white: number): Task => ({ kind: 'earn', pins: { black, white } })
const solve = (rule: Taught): Task => ({ kind: 'solve', rule })
const teach = (...rules: Taught[]): Task[] =>
  rules.flatMap((rule) => [
    { kind: 'show', rule },
    { kind: 'mark', rule },
  ])

/** In the order of teaching. The ids are stored in the players' progress. */
export const LESSONS = {
  pins: [{ kind: 'showPins' }, earn(1, 0), earn(0, 2), earn(1, 2)],
  oneRow: teach('noPins', 'noBlack', 'allPins'),
  lastOne: [...teach('lastSymbol', 'lastField'), solve('noBlack')],
  needed: [...teach('pinsNeeded', 'blacksNeeded'), solve('pinsNeeded')],
  taken: [...teach('pinsTaken', 'blacksTaken'), solve('pinsTaken')],
  missing: [...teach('noWhite', 'missing'), solve('noWhite')],
  compare: [...teach('comparePins', 'compareBlacks'), solve('comparePins')],
  add: [...teach('addRows'), solve('addRows')],
  suppose: [...teach('suppose'), solve('suppose')],
  guess: [{ kind: 'showGuess' }, { kind: 'guess' }, { kind: 'guess' }],
} satisfies Record<string, Task[]>

export type LessonId = keyof typeof LESSONS

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[]

/** Three fields keep a task short. Colours repeat only where the pins are explained. */
export function setupOfLesson(id: LessonId): Setup {
  const repeats = id === 'pins'
  const count = repeats || id === 'guess' ? 5 : 7
  return { game: 'custom', custom: { length: 3, symbols: 'colours', count, repeats, tries: null } }
}
