import type { Code } from '../game/clue'
import { seededRandom, type Random } from '../game/random'
import { lookUp } from './book'
import { distinctGuesses, scoreAll, weigh, type Weights } from './engine'
import { searchInPlay } from './exact'
import { codeAt, countClues, join, pick, type Codes } from './packed'
import { guessesOf, type Position } from './position'

export interface Choice {
  guess: Code
  /**
   * The guesses that finding each possible secret takes from here, added up, which no other guess
   * beats. null where the choice rests on an estimate.
   */
  total: number | null
}

/**
 * The bits that are still to be found after a guess, over all secrets. A win saves a guess as
 * well. Weights are whole numbers, so that the order of adding them cannot break a tie.
 */
export const BITS_LEFT: Weights = {
  part: (size) => Math.round(1024 * size * Math.log2(size)),
  win: -2 * 1024,
}

/** Past this many scorings, a sample decides. With easy pins, one takes about this much longer. */
const MOST_SCORINGS = 60_000_000
const EASY_PINS_SLOWER = 20
const SAMPLE = { secrets: 2000, guesses: 40_000 }
/** Against fewer secrets, weighing a guess is quicker than finding that it has a twin. */
const SYMMETRY_PAYS = 40

/** After so many rows, a long game is worth avoiding more than a lucky win is worth having. */
const LATE = 5
/** A guess that tells all the secrets apart weighs nothing. */
const CLASHES: Weights = { part: (size) => size - 1, win: 0 }

/** The one choice behind hints, reviews and the computer. Some secret must be possible. */
export function bestGuess(position: Position): Choice {
  const solution = lookUp(position) ?? searchInPlay(position)
  if (!solution) return { guess: lightestGuess(position, BITS_LEFT), total: null }
  const { rules, rows, possible } = position
  if (rows.length < LATE || solution.total !== 2 * possible.count) return solution
  // Two guesses for each secret total the same as one, two or three, and end sooner at worst.
  const guess = lightestGuess(position, CLASHES)
  const isSure = countClues(scoreAll(rules, possible, guess)).size === possible.count
  return isSure ? { ...solution, guess } : solution
}

/** Looks one row ahead. Ties go to the lowest guess, and a position always gives the same. */
function lightestGuess(position: Position, weights: Weights): Code {
  const { rules, possible, vocabulary } = position
  let secrets = possible
  let guesses = guessesOf(position)
  if (!vocabulary && possible.count >= SYMMETRY_PAYS) guesses = distinctGuesses(position, guesses)

  const scorings = MOST_SCORINGS / (rules.easyPins ? EASY_PINS_SLOWER : 1)
  const tooMany = guesses.count > SAMPLE.guesses || possible.count > 0xffff
  if (tooMany || guesses.count * possible.count > scorings) {
    const random = seededRandom(possible.count)
    const affordable = Math.min(0xffff, scorings / 2 / guesses.count)
    secrets = sample(possible, Math.max(SAMPLE.secrets, affordable), random)
    const tried = Math.min(SAMPLE.guesses, scorings / 2 / secrets.count)
    if (Math.ceil(tried) < guesses.count) {
      const own = sample(possible, tried / 2, random)
      guesses = join(own, sample(guesses, tried - own.count, random))
    }
  }

  const all = weigh(rules, secrets, guesses, weights)
  let lightest = 0
  for (let index = 1; index < all.length; index++)
    if (all[index]! < all[lightest]!) lightest = index
  return codeAt(rules, guesses, lightest)
}

/** One code from each of so many equal stretches of the list, so that none comes twice. */
function sample(codes: Codes, most: number, random: Random): Codes {
  const stretch = codes.count / Math.floor(most)
  if (stretch <= 1) return codes
  const indices = new Int32Array(Math.floor(most))
  for (let index = 0; index < indices.length; index++) {
    const from = Math.floor(index * stretch)
    indices[index] = from + random(Math.floor((index + 1) * stretch) - from)
  }
  return pick(codes, indices)
}
