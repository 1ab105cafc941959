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
import type { Step } from '../reasoning/step'
import { makeChoice, type Choice } from './choice'
import { makeDrill, type Drill } from './drill'
import type { Taught, Task } from './lessons'

/** A task with the board that it is played on. Plain data, so that it can cross from the worker. */
export type Scene = { secret: Code; rows: Row[]; notes?: Notes } & (
  | { kind: 'showPins' }
  | { kind: 'earn'; pins: Pins; example: Code }
  | ({ kind: 'show' | 'mark'; rule: Taught } & Drill)
  | { kind: 'solve'; rule: Taught; step: Step }
  | ({ kind: 'showGuess' | 'guess' } & Choice)
)

/** A black pin, a white one, both, and a colour that is guessed more often than it occurs. */
const PIN_EXAMPLES = { secret: '123', guesses: ['145', '542', '135', '111'] }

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
      const [example = ''] = fittingSecrets(different, [{ guess: secret, clue: task.pins }], 1)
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
  for (;;) {
    const puzzle = makeLessonPuzzle(rules, name, random)
    const { steps } = climb(positionOf(rules, puzzle.rows), rulesUpTo(4))
    const first = steps.findIndex(({ rule }) => rule === name)
    const left = steps.slice(first).filter(({ rule }) => rule !== 'usedUp')
    if (left.length > MAX_STEPS_LEFT) continue
    const facts = steps.slice(0, first).flatMap((step) => step.facts)
    return { ...puzzle, notes: notesWith({}, facts), step: steps[first]! }
  }
}
