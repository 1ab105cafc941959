import { compareGuess, type Clue, type Code, type Pins } from '../game/clue'
import { openRange } from '../game/deductions'
import { bestGuess, type Choice } from './best-guess'
import { scoreAll } from './engine'
import { totalAfter } from './exact'
import { codeAt, countClues, packClue, WIN } from './packed'
import { fitPart, positionOf, type Board, type Source } from './position'

export interface Count {
  count: number
  source: Source
}

/** How a guess divides the possible secrets by the clue that they would give. */
export interface Split {
  /** The sizes of the parts, without the one in which the guess wins. */
  parts: number[]
  canWin: boolean
  /** How many secrets would give this clue. */
  sizeOf: (clue: Clue) => number
}

/** What is still possible after some rows, alike for pins and for higher/lower. */
export interface Outlook extends Count {
  /** How many of the possible secrets are fit to show. */
  shown: number
  /** Of those, the lowest first, from 0. */
  secretAt: (index: number) => Code
  split: (guess: Code) => Split
  /** Some secret must be fit to show. */
  choose: () => Choice
  /** As a choice's total, for any guess that the best play follows. */
  totalAfter: (guess: Code) => number | null
}

/** The coach's guess. */
export interface Advice {
  guess: Code
  /** No guess reaches the end in fewer guesses on average. Otherwise it rests on an estimate. */
  best: boolean
  /** The most secrets that it can leave. A win leaves none. */
  worst: number
  canWin: boolean
}

export function outlookOf({ rules, rows, words }: Board): Outlook {
  if (rules.kind === 'range') return rangeOutlook(openRange(rows, rules.max))
  const position = positionOf(rules, rows, words)
  const { possible, source } = position
  const fit = fitPart(position, words?.language)
  return {
    count: possible.count,
    source,
    shown: fit.possible.count,
    secretAt: (index) => codeAt(rules, fit.possible, index),
    // A choice that leaves some words out of account is an estimate.
    choose: () => (fit === position ? bestGuess(position) : { ...bestGuess(fit), total: null }),
    totalAfter: (guess) => totalAfter(position, guess),
    split(guess) {
      const counts = countClues(scoreAll(rules, possible, guess))
      return {
        parts: [...counts].flatMap(([clue, size]) => (clue === WIN ? [] : size)),
        canWin: counts.has(WIN),
        sizeOf: (clue) => counts.get(packClue(rules, clue as Pins)) ?? 0,
      }
    },
  }
}

function rangeOutlook({ from, to }: { from: number; to: number }): Outlook {
  const count = Math.max(0, to - from + 1)
  const secretAt = (index: number): Code => String(from + index)
  function split(guess: Code): Split {
    const sizes = { low: 0, high: 0, correct: 0 }
    for (let index = 0; index < count; index++) sizes[compareGuess(secretAt(index), guess)]++
    return {
      parts: [sizes.low, sizes.high].filter(Boolean),
      canWin: sizes.correct === 1,
      sizeOf: (clue) => sizes[clue as keyof typeof sizes],
    }
  }
  return {
    count,
    source: 'rule',
    shown: count,
    secretAt,
    split,
    choose: () => ({ guess: String(Math.floor((from + to) / 2)), total: totalByHalving(count) }),
    totalAfter: (guess) => split(guess).parts.reduce((sum, n) => sum + totalByHalving(n), count),
  }
}

/** One number is found with the first guess, two with the second, four with the third, and so on. */
function totalByHalving(count: number): number {
  let total = 0
  for (let left = count, found = 1; left > 0; left -= found, found *= 2) total += left
  return total
}

/** null where no secret that is known, and fit to show, fits the rows. */
export function adviceOf(outlook: Outlook): Advice | null {
  if (outlook.shown === 0) return null
  const { guess, total } = outlook.choose()
  const { parts, canWin } = outlook.split(guess)
  return {
    guess,
    best: total !== null,
    worst: parts.reduce((most, size) => Math.max(most, size), 0),
    canWin,
  }
}
