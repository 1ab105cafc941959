import type { Code } from '../game/clue'
import { seededRandom, type Random } from '../game/random'
import { allCodes, guessShape } from './codes'
import { CLUES, join, pick, unpack, type Codes } from './packed'
import type { Position } from './position'
import { Splitter } from './splitter'
import { distinctGuesses } from './symmetry'

/**
 * What makes a guess good: the smallest worst case, the smallest expected size, or the most parts.
 */
export type Strategy = 'worst' | 'expected' | 'parts'

export interface Choice {
  guess: Code
  /** Every guess was weighed against every possible secret, so that none is better. */
  best: boolean
}

/** Past this many scorings, a sample decides. */
const EXACT_SCORINGS = 100_000_000
const SAMPLE_SCORINGS = 20_000_000
const SAMPLE_SECRETS = 4000
/** No more secrets than this can each get a clue of their own. */
const MOST_PARTS = 27

/**
 * Ties go to a guess that is still possible, and then to the lowest. Some secret must be possible.
 */
export function bestGuess(position: Position, strategy: Strategy): Choice {
  const { rules, played, possible, source, vocabulary } = position
  const count = possible.places.length
  const exactly = (places: number): Choice => ({
    guess: unpack(rules.alphabet, places),
    best: true,
  })

  if (count <= 2) return exactly(possible.places[0]!)
  if (count <= MOST_PARTS) {
    const own = cheapest(possible, new Splitter(rules, possible), strategy, 0)
    if (own.rank === 0) return exactly(own.places)
  }
  let guesses = vocabulary ?? distinctGuesses(rules, played, possible)
  if (source === 'guesses') guesses = join(possible, guesses)
  if (guesses.places.length * count <= EXACT_SCORINGS) {
    return exactly(cheapest(guesses, new Splitter(rules, possible), strategy, 1).places)
  }
  const tried = SAMPLE_SCORINGS / Math.min(count, SAMPLE_SECRETS)
  return { guess: sampledGuess(position, strategy, tried, guesses), best: false }
}

/**
 * The best of so many guesses, up to half of them possible ones. A position always gives the same.
 */
export function sampledGuess(
  { rules, possible }: Position,
  strategy: Strategy,
  tried: number,
  guesses: Codes = allCodes(guessShape(rules)),
): Code {
  const random = seededRandom(possible.places.length)
  const own = sample(possible, tried / 2, random)
  const pool = join(own, sample(guesses, tried - own.places.length, random))
  const splitter = new Splitter(rules, sample(possible, SAMPLE_SECRETS, random))
  return unpack(rules.alphabet, cheapest(pool, splitter, strategy, 0).places)
}

/** One code from each of so many equal stretches of the list, so that none comes twice. */
function sample(codes: Codes, most: number, random: Random): Codes {
  const stretch = codes.places.length / Math.floor(most)
  if (stretch <= 1) return codes
  const indices = new Int32Array(Math.floor(most))
  for (let index = 0; index < indices.length; index++) {
    const from = Math.floor(index * stretch)
    indices[index] = from + random(Math.floor((index + 1) * stretch) - from)
  }
  return pick(codes, indices)
}

/** The best few guesses that split the secrets differently, starting with that of `bestGuess`. */
export function shortlist(position: Position, strategy: Strategy, most: number): Code[] {
  const { rules, played, possible } = position
  const guesses = distinctGuesses(rules, played, possible)
  const splitter = new Splitter(rules, possible)
  const best: { places: number; rank: number; split: string }[] = []
  guesses.places.forEach((places) => {
    const counts = splitter.split(places)
    const rank = rankOf(counts, COSTS[strategy])
    if (rank >= (best[most - 1]?.rank ?? Infinity)) return
    const split = counts.join()
    if (best.some((other) => other.split === split)) return
    best.splice(best.findLastIndex((other) => other.rank <= rank) + 1, 0, { places, rank, split })
  })
  return best.slice(0, most).map(({ places }) => unpack(rules.alphabet, places))
}

/**
 * The first guess of the lowest rank. It ends early at `floor`, which is known not to be beaten.
 */
function cheapest(
  guesses: Codes,
  splitter: Splitter,
  strategy: Strategy,
  floor: number,
): { places: number; rank: number } {
  const costOf = COSTS[strategy]
  const best = { places: 0, rank: 2 ** 53 }
  for (let index = 0; index < guesses.places.length && best.rank > floor; index++) {
    const places = guesses.places[index]!
    const rank = rankOf(splitter.split(places), costOf)
    if (rank < best.rank) Object.assign(best, { places, rank })
  }
  return best
}

/** Twice a guess's cost, and one more if it cannot be the secret. */
function rankOf(counts: Int32Array, costOf: (counts: Int32Array) => number): number {
  let wins = 0
  // The clues below 8 are those in which no field differs.
  for (let clue = 0; clue < 8; clue++) wins += counts[clue]!
  return 2 * costOf(counts) + 1 - wins
}

/** Each is 0 for a guess that tells all the secrets apart. */
const COSTS: Record<Strategy, (counts: Int32Array) => number> = {
  worst(counts) {
    let largest = 0
    for (let clue = 0; clue < CLUES; clue++) largest = Math.max(largest, counts[clue]!)
    return largest - 1
  },
  expected(counts) {
    let pairs = 0
    for (let clue = 0; clue < CLUES; clue++) pairs += counts[clue]! * (counts[clue]! - 1)
    return pairs
  },
  parts(counts) {
    let sharing = 0
    for (let clue = 0; clue < CLUES; clue++) sharing += counts[clue]! - Math.sign(counts[clue]!)
    return sharing
  },
}
