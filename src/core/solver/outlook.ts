import { compareGuess, type Clue, type Code, type Pins } from '../game/clue'
import { openRange } from '../game/deductions'
import { bestGuess, type Choice } from './best-guess'
import { countClues, packClue, scoreAll } from './packed'
import { positionOf, type Puzzle, type Source } from './position'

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
  split: (guess: Code) => Split
  /** The guess that leaves the fewest on average. Some secret must be possible. */
  choose: () => Choice
}

/** A guess with what it leaves, counted exactly. A win leaves none. */
export interface Advice extends Choice {
  worst: number
  average: number
  canWin: boolean
}

export function outlookOf({ rules, rows, words }: Puzzle): Outlook {
  if (rules.kind === 'range') return rangeOutlook(openRange(rows, rules.max))
  const position = positionOf(rules, rows, words)
  return {
    count: position.possible.places.length,
    source: position.source,
    choose: () => bestGuess(position, 'expected'),
    split(guess) {
      const counts = countClues(scoreAll(position.possible, rules.alphabet, guess))
      const win = packClue({ black: rules.length, white: 0 }, rules.length)
      return {
        parts: [...counts].filter((size, clue) => size > 0 && clue !== win),
        canWin: counts[win] === 1,
        sizeOf: (clue) => counts[packClue(clue as Pins, rules.length)]!,
      }
    },
  }
}

function rangeOutlook({ from, to }: { from: number; to: number }): Outlook {
  return {
    count: Math.max(0, to - from + 1),
    source: 'rule',
    choose: () => ({ guess: String(Math.floor((from + to) / 2)), best: true }),
    split(guess) {
      const sizes = { low: 0, high: 0, correct: 0 }
      for (let secret = from; secret <= to; secret++) sizes[compareGuess(String(secret), guess)]++
      return {
        parts: [sizes.low, sizes.high].filter(Boolean),
        canWin: sizes.correct === 1,
        sizeOf: (clue) => sizes[clue as keyof typeof sizes],
      }
    },
  }
}

export function averageLeft({ parts }: Split, count: number): number {
  return parts.reduce((sum, size) => sum + size * size, 0) / count
}

/** null where no known secret fits the rows. */
export function adviceOf(outlook: Outlook): Advice | null {
  if (outlook.count === 0) return null
  const choice = outlook.choose()
  const split = outlook.split(choice.guess)
  return {
    ...choice,
    worst: Math.max(0, ...split.parts),
    average: averageLeft(split, outlook.count),
    canWin: split.canWin,
  }
}
