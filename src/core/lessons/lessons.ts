import type { Pins } from '../game/clue'
import type { Setup } from '../game/setup'
import type { Reason, RuleName } from '../reasoning/step'

export interface Teaching {
  /** Where the idea is not named after its rule. */
  rule?: RuleName
  /** Its point is how often a colour occurs. */
  counts?: boolean
  /** A reason that the rule's plainest form gives. */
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
  onlyOnce: { rule: 'pinsTaken', counts: true, reason: 'reason.oneTooMany', rows: 1 },
  twice: { rule: 'pinsNeeded', counts: true, reason: 'reason.pinsNeeded', rows: 2 },
} satisfies Record<string, Teaching>

export type Taught = keyof typeof TAUGHT

export function ruleOf(name: Taught): RuleName {
  return (TAUGHT[name] as Teaching).rule ?? (name as RuleName)
}

/** What happens on one board of a lesson. */
export type Task =
  /** Rows beside the uncovered secret, each with what earned its pins. */
  | { kind: 'showPins' }
  /** With the secret uncovered, the player makes a row that earns these pins; if given, in this field. */
  | { kind: 'earn'; pins: Pins; field?: number }
  /** The lesson takes one step by a rule; then the player marks what such a step shows. */
  | { kind: 'show' | 'mark'; rule: Taught }
  /** A short puzzle that cannot be solved without the rule. */
  | { kind: 'solve'; rule: Taught }
  /** The lesson weighs a poor guess against a good one; then the player finds a good one. */
  | { kind: 'showGuess' | 'guess' }

const earn = (black: number, white: number): Task & { kind: 'earn' } => ({
  kind: 'earn',
  pins: { black, white },
})
const solve = (rule: Taught): Task => ({ kind: 'solve', rule })
const teach = (...rules: Taught[]): Task[] =>
  rules.flatMap((rule) => [
    { kind: 'show', rule },
    { kind: 'mark', rule },
  ])

/** Players know the lessons by their numbers, and the ids are stored: so a new one goes last. */
export const LESSONS = {
  pins: [{ kind: 'showPins' }, { ...earn(1, 0), field: 2 }, earn(0, 2), earn(1, 2)],
  oneRow: teach('noPins', 'noBlack', 'allPins'),
  lastOne: [...teach('lastSymbol', 'lastField'), solve('noBlack')],
  needed: [...teach('pinsNeeded', 'blacksNeeded'), solve('pinsNeeded')],
  taken: [...teach('pinsTaken', 'blacksTaken'), solve('pinsTaken')],
  missing: [...teach('noWhite', 'missing'), solve('noWhite')],
  compare: [...teach('comparePins', 'compareBlacks'), solve('comparePins')],
  add: [...teach('addRows'), solve('addRows')],
  suppose: [...teach('suppose'), solve('suppose')],
  guess: [{ kind: 'showGuess' }, { kind: 'guess' }, { kind: 'guess' }],
  repeats: [...teach('onlyOnce', 'twice'), solve('onlyOnce')],
} satisfies Record<string, Task[]>

export type LessonId = keyof typeof LESSONS

/** A lesson that is taken on the way to something else. */
export interface LessonRequest {
  id: LessonId
  /** At its end, the play that was on the table comes back. */
  back?: boolean
  /** Called at its end, in place of the next lesson. */
  then?: () => unknown
}

export const LESSON_IDS = Object.keys(LESSONS) as LessonId[]

/** Three fields keep a task short. Colours repeat only where that is the point. */
export function setupOfLesson(id: LessonId): Setup {
  const repeats = id === 'pins' || id === 'repeats'
  const count = repeats || id === 'guess' ? 5 : 7
  return { game: 'custom', custom: { length: 3, symbols: 'colours', count, repeats, tries: null } }
}
