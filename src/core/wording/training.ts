import { LEVELS, TECHNIQUES, type Technique } from '../game/techniques'
import type { MessageKey, Translator } from '../text/translator'
import type { Day } from '../training/next'
import { blamedFor, isClean, type Attempt, type Progress } from '../training/player'

export const techniqueName = (t: Translator, technique: Technique): string =>
  t(`technique.${technique}`)

/** A sentence that ends with a technique's name. A name that is a question needs no full stop. */
export function naming(t: Translator, key: MessageKey, technique: Technique): string {
  return t(key, { technique: techniqueName(t, technique) }).replace(/(\?[”“’])\.$/, '$1')
}

/** What a finished puzzle did for the player. */
export interface Outcome {
  attempt: Attempt
  /** The technique that it was made for. */
  aim?: Technique
  before: Progress
  after: Progress
}

/** The technique to name: of a miss, the hardest that it is put down to. */
export function techniqueIn({ attempt, aim }: Outcome): Technique | undefined {
  return isClean(attempt.round) ? (aim ?? attempt.rating.needs.at(-1)) : blamedFor(attempt).at(-1)
}

/** `You used “Add rows”. You are up to level 10.` */
export function outcomeLine(t: Translator, outcome: Outcome): string {
  const { attempt, before, after } = outcome
  const isMastered = ({ skills }: Progress, one: Technique): boolean =>
    skills[one].mastery === 'mastered'
  const mastered = TECHNIQUES.findLast((one) => isMastered(after, one) && !isMastered(before, one))
  const technique = mastered ?? techniqueIn(outcome)
  const kind = mastered ? 'mastered' : isClean(attempt.round) ? 'used' : 'missed'
  const move = t(`train.move.${moveOf(before, after)}`, {
    level: after.level,
    next: after.level + 1,
  })
  return technique ? `${naming(t, `train.did.${kind}`, technique)} ${move}` : move
}

function moveOf(before: Progress, after: Progress): 'up' | 'down' | 'closer' | 'back' | 'stays' {
  if (after.level !== before.level) return after.level > before.level ? 'up' : 'down'
  if (after.exact === before.exact || after.level === LEVELS.max) return 'stays'
  return after.exact > before.exact ? 'closer' : 'back'
}

export function dayLine(t: Translator, { puzzles, clean, left }: Day): string {
  return left > 0 ? t('train.day.left', { left }) : t('train.day.done', { puzzles, clean })
}

export function masteredLine(t: Translator, { skills }: Progress): string {
  const mastered = TECHNIQUES.filter((technique) => skills[technique].mastery === 'mastered')
  return t('train.mastered', { n: mastered.length, all: TECHNIQUES.length })
}
