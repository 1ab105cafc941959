import fc from 'fast-check'
import { readFileSync } from 'node:fs'
import { scoreFields, scoreGuess, type Pins } from '../../../../src/core/game/clue'
import { customRules } from '../../../../src/core/game/custom'
import { gameOf } from '../../../../src/core/game/games'
import { checkGuess, checkSecret, clueFor } from '../../../../src/core/game/rules'
import type { PinRules, Rules } from '../../../../src/core/game/rules'
import type { Row } from '../../../../src/core/game/round'

export const pinRules = (id: string) => gameOf(id).rules as PinRules

export const rowsFor = (rules: Rules, secret: string, guesses: string[]): Row[] =>
  guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))

export function wordsOf(length: number, language = 'en') {
  const read = (kind: string) =>
    (
      JSON.parse(readFileSync(`wordlists/${language}/${kind}.json`, 'utf8')).words as string[]
    ).filter((word) => word.length === length)
  return { secrets: read('secrets'), guesses: read('guesses') }
}

// What follows is brute force, which shares nothing with the solver.

function everyCode({ alphabet, length }: PinRules) {
  let codes = ['']
  for (let field = 0; field < length; field++) {
    codes = codes.flatMap((code) => [...alphabet].map((symbol) => code + symbol))
  }
  return codes
}

export const allSecrets = (rules: PinRules) =>
  everyCode(rules).filter((code) => checkSecret(rules, code).ok)

export const allGuesses = (rules: PinRules) =>
  everyCode(rules).filter((code) => checkGuess(rules, code).ok)

function clueText(secret: string, guess: string, rules?: PinRules) {
  if (rules?.easyPins) return scoreFields(secret, guess).fields.join()
  const { black, white } = scoreGuess(secret, guess)
  return `${black}/${white}`
}

export function fitting(codes: readonly string[], rows: readonly Row[], rules?: PinRules) {
  return rows.reduce((left, { guess, clue }) => {
    const { black, white, fields } = clue as Pins
    const given = rules?.easyPins ? fields!.join() : `${black}/${white}`
    return left.filter((code) => clueText(code, guess, rules) === given)
  }, codes as string[])
}

export function partSizes(secrets: readonly string[], guess: string, rules?: PinRules) {
  const sizes = new Map<string, number>()
  for (const secret of secrets) {
    const clue = clueText(secret, guess, rules)
    sizes.set(clue, (sizes.get(clue) ?? 0) + 1)
  }
  return [...sizes.values()]
}

export function subsets<T>(items: readonly T[]): T[][] {
  return items.reduce<T[][]>((all, item) => [...all, ...all.map((some) => [...some, item])], [[]])
}

const custom = (length: number, count: number, repeats: boolean) =>
  customRules({ symbols: 'colours', length, count, repeats, tries: null })

/** Small enough for brute force, and between them with every kind of rule. */
const SMALL_RULES: PinRules[] = [
  custom(2, 2, false),
  custom(2, 10, true),
  custom(3, 6, true),
  custom(3, 6, false),
  custom(4, 4, true),
  custom(4, 4, false),
  custom(5, 3, true),
  custom(6, 2, true),
  { ...pinRules('bulls-classic'), length: 3, alphabet: '0123456' },
  { ...pinRules('bulls-classic'), alphabet: '01234' },
]

/** A small game with some rows played. */
export const smallGames = (maxRows: number) =>
  fc
    .constantFrom(...SMALL_RULES)
    .chain((rules) =>
      fc
        .tuple(
          fc.constantFrom(...allSecrets(rules)),
          fc.array(fc.constantFrom(...allGuesses(rules)), { maxLength: maxRows }),
        )
        .map(([secret, guesses]) => ({ rules, secret, rows: rowsFor(rules, secret, guesses) })),
    )
