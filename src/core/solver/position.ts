import type { Code, Pins } from '../game/clue'
import type { Row } from '../game/round'
import type { PinRules, Rules } from '../game/rules'
import { allCodes, secretShape } from './codes'
import { pack, packClue, scoreAll, withClue, type Codes } from './packed'

/** The words of the game's length. */
export interface Words {
  secrets: readonly string[]
  guesses: readonly string[]
}

/** All that the solver is told. The secret is not part of it. */
export interface Puzzle {
  rules: Rules
  rows: readonly Row[]
  /** Word games only. */
  words?: Words
}

/** What the possible secrets are taken from: the game's rule, or one of the two word lists. */
export type Source = 'rule' | keyof Words

/** A game of pins after some rows. */
export interface Position {
  rules: PinRules
  played: readonly Code[]
  /** Lowest first. */
  possible: Codes
  source: Source
  /** In word games, the list's secrets: what may be guessed besides the possible words. */
  vocabulary?: Codes
}

export function isWin({ guess, clue }: Row): boolean {
  return typeof clue === 'string' ? clue === 'correct' : clue.black === guess.length
}

export function positionOf(rules: PinRules, rows: readonly Row[], words?: Words): Position {
  const played = rows.map(({ guess }) => guess)
  const fitting = (codes: Codes): Codes =>
    rows.reduce((left, { guess, clue }) => {
      const clues = scoreAll(left, rules.alphabet, guess)
      return withClue(left, clues, packClue(clue as Pins, rules.length))
    }, codes)

  if (rules.symbols !== 'letters') {
    return { rules, played, source: 'rule', possible: fitting(allCodes(secretShape(rules))) }
  }
  const vocabulary = packWords(rules, words?.secrets)
  const possible = fitting(vocabulary)
  if (possible.places.length > 0) return { rules, played, source: 'secrets', possible, vocabulary }
  const rare = fitting(packWords(rules, words?.guesses))
  return { rules, played, source: 'guesses', possible: rare, vocabulary }
}

const packedLists = new WeakMap<readonly string[], Codes>()

function packWords({ alphabet }: PinRules, list: readonly string[] = []): Codes {
  const codes = packedLists.get(list) ?? pack(alphabet, [...new Set(list)].sort())
  packedLists.set(list, codes)
  return codes
}
