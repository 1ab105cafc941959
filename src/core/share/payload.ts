import { dateOfDay, dayOf } from '../basics/days'
import { fail, ok, type Result } from '../basics/result'
import { scramble } from '../basics/scramble'
import type { Code } from '../game/clue'
import { checkCustom, DEFAULT_CUSTOM, type Custom } from '../game/custom'
import {
  ALL_GAMES,
  allowsEasyPins,
  gameOf,
  isPuzzle,
  TIMED_SECONDS,
  type Game,
} from '../game/games'
import type { Sender } from '../game/mode'
import {
  checkGuess,
  checkSecret,
  clueFor,
  DIGITS,
  LETTERS,
  type PinRules,
  type Rules,
} from '../game/rules'
import { rulesOf, type Setup } from '../game/setup'
import { fittingSecrets } from '../reasoning/rows'
import { FieldReader, flagField, joinFields, textFields, type Field } from './fields'
import { senderFields, takeSender } from './sender'

// The content of a code as one number. Every figure here is part of the format, and codes that
// were sent must keep working: none of them may change.

export interface Challenge {
  /** Never names a list, so that the friend needs none. */
  setup: Setup
  secret: Code
  /** Of the secret in a word game, else of the sender's window. */
  language: string
  /** The sender's local date; for a daily secret, its day. */
  date: string
  /** The guesses of a puzzle's rows. */
  given?: Code[]
  sender?: Sender
}

/** A is only read. */
type Version = 'A' | 'B'

const GAME_NUMBERS = 8192
const DAYS = 32_768
const FIRST_DAY = dayOf('2020-01-01')
const LANGUAGE_LETTERS = ' abcdefghijklmnopqrstuvwxyz'
const SECONDS = 1024
const LONGEST_WORD_IN_A = 6
/** The places after Ñ are free for the letters of further languages. */
const LETTERS_IN_B = `${LETTERS}Ñ`.padEnd(32, '?')
const GRADE_NUMBERS = 6
const ROW_COUNTS = 21

/** From the id alone, so a game keeps its number wherever it stands in the table. */
export function gameNumber(id: string): number {
  return [...id].reduce((hash, letter) => scramble(hash ^ letter.charCodeAt(0)), 0) % GAME_NUMBERS
}

function fitsA({ family, facets }: Game): boolean {
  return family !== 'puzzle' && Number(facets.length ?? 0) <= LONGEST_WORD_IN_A
}

export function pack(challenge: Challenge): bigint {
  const { setup, secret, language, date } = challenge
  const { family, series } = gameOf(setup.game)
  // A clock that is decades off must not keep anyone from playing.
  const day = Math.max(0, Math.min(DAYS - 1, dayOf(date) - FIRST_DAY))
  const fields: Field[] = [
    [gameNumber(setup.game), GAME_NUMBERS],
    [day, DAYS],
    ...textFields(language.padEnd(3), LANGUAGE_LETTERS),
  ]
  if (family === 'custom') fields.push(...customFields(setup.custom ?? DEFAULT_CUSTOM))
  if (series === 'timed') fields.push([setup.seconds ?? TIMED_SECONDS.usual, SECONDS])
  const { alphabet, length } = secretShape(rulesOf(setup), 'B')
  fields.push(...textFields(secret.padStart(length, '0'), alphabet))
  return joinFields([...fields, ...fieldsOfB(challenge)])
}

function fieldsOfB({ setup, given = [], sender }: Challenge): Field[] {
  const fields = [flagField(setup.easyPins)]
  if (isPuzzle(setup.game)) {
    fields.push([setup.grade ?? 0, GRADE_NUMBERS], [given.length, ROW_COUNTS])
    fields.push(...textFields(given.join(''), DIGITS))
  }
  return [...fields, flagField(!!sender), ...(sender ? senderFields(sender, given.length > 0) : [])]
}

/** The number has passed the checksum, so what makes no sense here comes from a later version. */
export function unpack(
  number: bigint,
  version: Version,
): Result<Challenge, 'unknownGame' | 'newer'> {
  const reader = new FieldReader(number)
  const wanted = reader.take(GAME_NUMBERS)
  const game = ALL_GAMES.find(({ id }) => gameNumber(id) === wanted)
  if (!game || (version === 'A' && !fitsA(game))) return fail('unknownGame')
  const date = dateOfDay(reader.take(DAYS) + FIRST_DAY)
  const language = reader.text(LANGUAGE_LETTERS, 3).trimEnd()
  const setup = takeSetup(reader, game, language)
  if (!setup || !/^[a-z]{2,3}$/.test(language)) return fail('newer')
  const rules = rulesOf(setup)
  const { alphabet, length } = secretShape(rules, version)
  const secret = checkSecret(rules, reader.text(alphabet, length))
  if (!secret.ok) return fail('newer')
  const start = { setup, secret: secret.value, language, date }
  const challenge = version === 'A' ? start : takeRestOfB(reader, start)
  return challenge && reader.isEmpty ? ok(challenge) : fail('newer')
}

function takeRestOfB(reader: FieldReader, start: Challenge): Challenge | null {
  const setup = { ...start.setup }
  const challenge = { ...start, setup }
  if (reader.flag()) setup.easyPins = true
  if (setup.easyPins && !allowsEasyPins(setup.game)) return null
  if (isPuzzle(setup.game)) {
    const rules = rulesOf(setup) as PinRules
    const grade = reader.take(GRADE_NUMBERS)
    if (grade > 0) setup.grade = grade
    const length = reader.take(ROW_COUNTS)
    challenge.given = Array.from({ length }, () => reader.text(DIGITS, rules.length))
    if (!hasOneAnswer(rules, start.secret, challenge.given)) return null
  }
  if (!reader.flag()) return challenge
  const sender = takeSender(reader)
  return sender && { ...challenge, sender }
}

function hasOneAnswer(rules: PinRules, secret: Code, given: Code[]): boolean {
  if (!given.every((guess) => checkGuess(rules, guess).ok)) return false
  const rows = given.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))
  return fittingSecrets(rules, rows).length === 1
}

function secretShape(rules: Rules, version: Version): { alphabet: string; length: number } {
  const letters = version === 'A' ? LETTERS : LETTERS_IN_B
  return {
    alphabet: rules.symbols === 'letters' ? letters : DIGITS,
    length: rules.kind === 'range' ? 6 : rules.length,
  }
}

function customFields({ length, symbols, count, repeats, tries }: Custom): Field[] {
  return [
    [length - 2, 5],
    flagField(symbols === 'digits'),
    [count - 2, 9],
    flagField(repeats),
    [tries ?? 0, 31],
  ]
}

function takeSetup(
  reader: FieldReader,
  { id: game, family, series }: Game,
  language: string,
): Setup | null {
  if (family === 'words') return { game, language }
  if (family === 'custom') {
    const custom: Custom = {
      length: reader.take(5) + 2,
      symbols: reader.flag() ? 'digits' : 'colours',
      count: reader.take(9) + 2,
      repeats: reader.flag(),
      tries: reader.take(31) || null,
    }
    return checkCustom(custom).ok ? { game, custom } : null
  }
  if (series !== 'timed') return { game }
  const seconds = reader.take(SECONDS)
  return seconds >= TIMED_SECONDS.min && seconds <= TIMED_SECONDS.max ? { game, seconds } : null
}
