import { scoreGuess, type Code, type Pins } from '../game/clue'
import { drawSecret } from '../game/draw'
import type { Notes } from '../game/notes'
import type { Random } from '../game/random'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { climb, positionOf, rulesUpTo } from '../reasoning/ladder'
import { notesWith } from '../reasoning/marks'
import { makeLessonPuzzle, type Puzzle } from '../reasoning/puzzle'
import { fittingSecrets } from '../reasoning/rows'
import { solutionOf } from '../reasoning/solution'
import { techniqueOf, type Step } from '../reasoning/step'
import { makeChoice, type Choice } from './choice'
import { makeDrill, type Drill } from './drill'
import { ruleOf, TAUGHT, type Taught, type Task, type Teaching } from './lessons'

/** A task with the board that it is played on. Plain data, so that it can cross from the worker. */
export type Scene = { secret: Code; rows: Row[]; notes?: Notes } & (
  | { kind: 'showPins' }
  | { kind: 'earn'; pins: Pins; field?: number; example: Code }
  | ({ kind: 'show' | 'mark'; rule: Taught } & Drill)
  | { kind: 'solve'; rule: Taught; step: Step }
  | ({ kind: 'showGuess' | 'guess' } & Choice)
)

/**
 * A black pin, a white one, the first again from another field, both, and a colour that is guessed
 * more often than it occurs. Only in the third row is a pin in the hole of the field that earned it.
 */
const PIN_EXAMPLES = { secret: '123', guesses: ['453', '542', '145', '243', '222'] }

/** More would not be done within the lesson's two minutes. */
const MAX_STEPS_LEFT = 6

export function makeScene(rules: PinRules, task: Task, random: Random): Scene {
  switch (task.kind) {
    case 'showPins': {
      const { secret, guesses } = PIN_EXAMPLES
      const rows = guesses.map((guess) => ({ guess, clue: scoreGuess(secret, guess) }))
      return { ...task, secret, rows }
    }
    case 'earn': {
      const different = { ...rules, secretRepeats: false }
      const secret = drawSecret(different, random)
      const { pins, field } = task
      const example = fittingSecrets(different, [{ guess: secret, clue: pins }]).find(
        (code) => field === undefined || code[field] === secret[field],
      )!
      return { ...task, secret, rows: [], example }
    }
    case 'show':
    case 'mark':
      return { ...task, ...makeDrill(rules, task.rule, random) }
    case 'solve':
      return { ...task, ...begunPuzzle(rules, task.rule, random) }
    case 'showGuess':
    case 'guess':
      return { ...task, ...makeChoice(rules, random) }
  }
}

/** The marks stand as they do just before the rule is first needed. */
function begunPuzzle(
  rules: PinRules,
  name: Taught,
  random: Random,
): Puzzle & { notes: Notes; step: Step } {
  const { counts }: Teaching = TAUGHT[name]
  const isTaught = (step: Step): boolean =>
    counts ? techniqueOf(step) === 'repeats' : step.rule === name
  for (;;) {
    const puzzle = makeLessonPuzzle(rules, ruleOf(name), random)
    const { steps } = climb(positionOf(rules, puzzle.rows), rulesUpTo(4))
    const first = steps.findIndex(isTaught)
    const left = steps.slice(first).filter(({ rule }) => rule !== 'usedUp')
    if (first < 0 || left.length > MAX_STEPS_LEFT) continue
    const facts = steps.slice(0, first).flatMap((step) => step.facts)
    const rest = counts && solutionOf(rules, puzzle.rows, facts).steps
    if (rest && !rest.some(({ parts }) => parts.some(isTaught))) continue
    return { ...puzzle, notes: notesWith({}, facts), step: steps[first]! }
  }
}
