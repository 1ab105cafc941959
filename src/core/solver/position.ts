import type { Code, Pins } from '../game/clue'
import type { Row } from '../game/round'
import { clueFor, type PinRules, type Rules } from '../game/rules'
import { isUnfit } from '../words/unfit'
import { allGuesses, allSecrets } from './codes'
import { scoreAll } from './engine'
import {
  codeAt,
  countClues,
  join,
  pack,
  packClue,
  unpack,
  WIN,
  withClue,
  type Codes,
} from './packed'

/** The words of the game's length. */
export interface Words {
  secrets: readonly string[]
  guesses: readonly string[]
  /** Decides which of the guesses are unfit to show. */
  language?: string
}

/** All that the solver is told. The secret is not part of it. */
export interface Board {
  rules: Rules
  rows: readonly Row[]
  /** Word games only. */
  words?: Words
}

/** What the possible secrets are taken from: the game's rule, or one of the two word lists. */
export type Source = 'rule' | 'secrets' | 'guesses'

/** A game of pins after some rows. */
export interface Position {
  rules: PinRules
  rows: readonly Row[]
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
  const fitting = (codes: Codes): Codes =>
    rows.reduce(
      (left, { guess, clue }) =>
        withClue(left, scoreAll(rules, left, guess), packClue(rules, clue as Pins)),
      codes,
    )

  if (rules.symbols !== 'letters') {
    return { rules, rows, source: 'rule', possible: fitting(allSecrets(rules)) }
  }
  const vocabulary = packWords(rules, words?.secrets)
  const possible = fitting(vocabulary)
  if (possible.count > 0) return { rules, rows, source: 'secrets', possible, vocabulary }
  const rare = fitting(packWords(rules, words?.guesses))
  return { rules, rows, source: 'guesses', possible: rare, vocabulary }
}

/** The position without the possible words that Pinwise never shows. Secrets are all fit. */
export function fitPart(position: Position, language: string | undefined): Position {
  const { rules, possible, source } = position
  if (source !== 'guesses') return position
  const fit = unpack(rules, possible).filter((word) => !isUnfit(word, language))
  return fit.length === possible.count ? position : { ...position, possible: pack(rules, fit) }
}

const packedLists = new WeakMap<readonly string[], { shape: string; codes: Codes }>()

/** A word that cannot be played, such as one with Ñ on a keyboard without it, is left out. */
export function packWords(rules: PinRules, list: readonly string[] = []): Codes {
  const shape = `^[${rules.alphabet}]{${rules.length}}$`
  const kept = packedLists.get(list)
  if (kept?.shape === shape) return kept.codes
  const playable = new RegExp(shape)
  const codes = pack(rules, [...new Set(list)].filter((word) => playable.test(word)).sort())
  packedLists.set(list, { shape, codes })
  return codes
}

/** What the solver chooses from. The possible secrets are always among them. */
export function guessesOf({ rules, possible, source, vocabulary }: Position): Codes {
  if (rules.everyClue) return possible
  if (!vocabulary) return allGuesses(rules)
  return source === 'guesses' ? join(possible, vocabulary) : vocabulary
}

/** The position after each clue that a guess can get, but for the win. The largest comes first. */
export function positionsAfter(position: Position, guess: Code): Position[] {
  const { rules, rows, possible } = position
  const clues = scoreAll(rules, possible, guess)
  return [...countClues(clues).keys()]
    .filter((clue) => clue !== WIN)
    .map((clue) => {
      const left = withClue(possible, clues, clue)
      const row = { guess, clue: clueFor(rules, codeAt(rules, left, 0), guess) }
      return { ...position, rows: [...rows, row], possible: left }
    })
    .sort((one, other) => other.possible.count - one.possible.count)
}
