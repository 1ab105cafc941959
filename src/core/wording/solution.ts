import type { Code } from '../game/clue'
import type { Notes } from '../game/notes'
import { keyOf, markOfBox } from '../game/pencil'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import type { Technique } from '../game/techniques'
import { DIRECT_RULES } from '../reasoning/direct'
import { isPlace, lacks, type Fact } from '../reasoning/known'
import { positionOf } from '../reasoning/ladder'
import { lightsOf, type Lit } from '../reasoning/lit'
import { factsOfNotes, notesWith } from '../reasoning/marks'
import type { Solution } from '../reasoning/solution'
import type { Step } from '../reasoning/step'
import type { Translator } from '../text/translator'
import { codeName } from './names'
import { factText, passagesOf } from './steps'

/** A solution, with the puzzle and the player's marks that it starts from. */
export interface Solved extends Solution {
  rules: PinRules
  rows: readonly Row[]
  secret: Code
  notes: Notes
}

/** What is shown at one time: a step, or a piece of a long one. */
export interface Page {
  text: string
  /** The marks on the board meanwhile. */
  notes: Notes
  lit: Partial<Lit>
  /** From 1. */
  step?: number
  technique?: Technique
}

/** In characters. A longer text would not fit under the board in the smallest window. */
const PAGE_LENGTH = 190

export function pagesOf(t: Translator, solved: Solved): Page[] {
  const { rules, secret, steps, wrong } = solved
  const marked = factsOfNotes(rules, solved.notes)
  const isRight = (fact: Fact): boolean => !wrong.some((other) => keyOf(other) === keyOf(fact))
  let notes = marksWith(rules, {}, marked.filter(isRight))
  const pages: Page[] = []
  if (wrong.length > 0) {
    const marks = factText(t, rules, wrong.slice(0, 1))
    const text = t('solution.wentWrong', { count: wrong.length, marks })
    pages.push({ text, notes: solved.notes, lit: { wrong } })
  } else if (marked.length > 0) pages.push({ text: t('solution.fromMarks'), notes, lit: {} })

  for (const [index, { parts, technique }] of steps.entries()) {
    const whole = parts.map((part) => inFull(solved, part, notes))
    for (const { text, lit, proves } of piecesOf(t, solved, whole)) {
      const before = notes
      notes = marksWith(rules, notes, proves)
      // A supposition stays on the grid up to its clash. What it has proved shows on the next page.
      pages.push({ text, lit, notes: lit.supposed ? before : notes, step: index + 1, technique })
    }
  }
  return [
    ...pages,
    { text: t('solution.end', { secret: codeName(t, rules, secret) }), notes, lit: {} },
  ]
}

/**
 * A solution keeps only the facts that it uses. But where a sentence speaks of a whole row, the grid
 * must show all that it says, or the boxes that stay open would look like a mistake.
 */
function inFull({ rules, rows }: Solved, step: Step, notes: Notes): Step {
  const saysAll = !!step.saysAll || step.rule === 'noBlack'
  const rule = DIRECT_RULES.find(({ name }) => name === step.rule)
  if (!rule || step.tier === 0 || !(saysAll || step.rule === 'noPins')) return step
  const used = step.facts.map(keyOf)
  const more = rule
    .find(positionOf(rules, rows, step.given))
    .filter((found) => found.rows.every((row) => step.rows.includes(row)))
    .filter(({ because }) => !step.saysAll || because[0]!.key === step.because[0]!.key)
    .flatMap(({ facts }) => facts)
    // Without a first red, a second need not be named.
    .filter((fact) => saysAll || isPlace(fact) || fact.times === 1)
    .filter((fact) => !used.includes(keyOf(fact)) && markOfBox(notes, fact) === 'open')
  return { ...step, saysAll, facts: [...step.facts, ...more] }
}

interface Piece {
  text: string
  lit: Lit
  proves: Fact[]
}

/** Short passages are joined. Each link of a supposition stands by itself. */
function piecesOf(t: Translator, { rules, rows }: Solved, parts: Step[]): Piece[] {
  const lights = lightsOf(parts, rows)
  const pieces: Piece[] = []
  for (const [at, { text, proves }] of passagesOf(t, rules, parts).entries()) {
    const [last, lit] = [pieces.at(-1), lights[at]!]
    const isPlain = last && !last.lit.supposed && !lit.supposed
    if (!isPlain || last.text.length + text.length > PAGE_LENGTH) pieces.push({ text, lit, proves })
    else {
      last.text += ` ${text}`
      last.proves = [...last.proves, ...proves]
      last.lit = {
        rows: [...last.lit.rows, ...lit.rows],
        tiles: [...last.lit.tiles, ...lit.tiles],
        pins: lit.rows.length === 0 || lit.pins === last.lit.pins ? last.lit.pins : undefined,
        found: last.proves,
      }
    }
  }
  return pieces
}

/** Where nothing repeats, no step says that a placed symbol is in no other field; the grid shows it. */
function marksWith({ secretRepeats, length }: PinRules, notes: Notes, facts: Fact[]): Notes {
  const elsewhere = facts.flatMap((fact) => {
    if (secretRepeats || !fact.is || !isPlace(fact)) return []
    const others = [...Array(length).keys()].filter((field) => field !== fact.field)
    return others.map((field) => lacks({ symbol: fact.symbol, field }))
  })
  return notesWith(notes, [...facts, ...elsewhere], secretRepeats)
}
