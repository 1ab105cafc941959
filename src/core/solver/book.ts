import type { Code, Pins } from '../game/clue'
import { gameOf } from '../game/games'
import type { PinRules } from '../game/rules'
import type { Choice } from './best-guess'
import written from './book.json'
import type { Position } from './position'

// scripts/solver/book.ts writes book.json.

/** By game, and by the rows in their lowest form: the guess, and its total if it is the best. */
export type Book = Record<string, Record<string, [guess: Code, total: number | null]>>

const BOOK = written as unknown as Book

/** With fewer possible secrets the search is quick, and the book has no entry. */
export const FEWEST_IN_BOOK = 150

/** The book also serves levels and custom games that have the same secrets. */
export function lookUp(position: Position): Choice | null {
  if (position.possible.count < FEWEST_IN_BOOK) return null
  const game = Object.keys(BOOK).find((id) => isAlike(gameOf(id).rules as PinRules, position.rules))
  // A guess that is played again changes nothing.
  const rows = [...new Map(position.rows.map((row) => [row.guess, row])).values()]
  const isAsDeep = (key: string): boolean => key.split('=').length > rows.length
  if (!game || !Object.keys(BOOK[game]!).some(isAsDeep)) return null
  const { key, restore } = lowestForm(
    { ...position, rows },
    (gameOf(game).rules as PinRules).alphabet,
  )
  const entry = BOOK[game]![key]
  return entry ? { guess: restore(entry[0]), total: entry[1] } : null
}

function isAlike(one: PinRules, other: PinRules): boolean {
  return (
    one.length === other.length &&
    one.alphabet.length === other.alphabet.length &&
    one.secretRepeats === other.secretRepeats &&
    one.leadingZero === other.leadingZero &&
    !other.easyPins &&
    !other.everyClue &&
    other.symbols !== 'letters'
  )
}

interface Form {
  key: string
  /** Turns a guess of the position into one of this form, and back. */
  convert: (guess: Code) => Code
  restore: (guess: Code) => Code
}

/**
 * Shuffles the fields and renames the symbols so that the rows read as low as they can. So one
 * entry serves a player who starts with 5678 as well as one who starts with 0123.
 */
export function lowestForm({ rules, rows }: Position, names = rules.alphabet): Form {
  const { length, alphabet, leadingZero } = rules
  const forms = orders([...Array(length).keys()])
    .filter((order) => leadingZero || order[0] === 0)
    .map((order): Form => {
      const shuffle = (guess: Code): string[] => order.map((field) => guess.charAt(field))
      const played = rows.flatMap(({ guess }) => shuffle(guess))
      const symbols = [...new Set([...(leadingZero ? '' : '0'), ...played, ...alphabet])]
      const convert = (guess: Code): Code =>
        shuffle(guess)
          .map((symbol) => names[symbols.indexOf(symbol)])
          .join('')
      const restore = (guess: Code): Code =>
        order.map((_, field) => symbols[names.indexOf(guess[order.indexOf(field)]!)]).join('')
      const texts = rows.map(({ guess, clue }) => {
        const { black, white } = clue as Pins
        return `${convert(guess)}=${black}/${white}`
      })
      return { key: texts.join(), convert, restore }
    })
  return forms.reduce((lowest, form) => (form.key < lowest.key ? form : lowest))
}

function orders(fields: number[]): number[][] {
  if (fields.length < 2) return [fields]
  return fields.flatMap((first, at) =>
    orders(fields.toSpliced(at, 1)).map((rest) => [first, ...rest]),
  )
}
