import type { Code } from '../game/clue'
import { checkCustom, DEFAULT_CUSTOM, type Custom } from '../game/custom'
import { gameOf, GAMES, TIMED_SECONDS, type Game } from '../game/games'
import { checkSecret, LETTERS, type Rules } from '../game/rules'
import { rulesOf, type Setup } from '../game/setup'
import { fail, ok, type Result } from '../result'
import { dateOfDay, dayOf } from '../stats/days'
import { scramble } from './scramble'

// The fields of a code as one number in mixed radix. Every figure here is part of the format, and
// codes that were sent must keep working: none of them may change.

export interface Challenge {
  /** Never names a list, so that the friend needs none. */
  setup: Setup
  secret: Code
  /** Of the secret in a word game, else of the sender's window. */
  language: string
  /** The sender's local date. */
  date: string
}

type Field = [value: number, radix: number]
type Take = (radix: number) => number

const GAME_NUMBERS = 8192
const DAYS = 32_768
const FIRST_DAY = dayOf('2020-01-01')
const LANGUAGE_LETTERS = ' abcdefghijklmnopqrstuvwxyz'
const SECONDS = 1024

/** From the id alone, so a game keeps its number wherever it stands in the table. */
export function gameNumber(id: string): number {
  return [...id].reduce((hash, letter) => scramble(hash ^ letter.charCodeAt(0)), 0) % GAME_NUMBERS
}

export function pack({ setup, secret, language, date }: Challenge): bigint {
  const { family, series } = gameOf(setup.game)
  // A clock that is decades off must not keep anyone from playing.
  const day = Math.max(0, Math.min(DAYS - 1, dayOf(date) - FIRST_DAY))
  const fields: Field[] = [
    [gameNumber(setup.game), GAME_NUMBERS],
    [day, DAYS],
    ...spelled(language.padEnd(3), LANGUAGE_LETTERS),
  ]
  if (family === 'custom') fields.push(...customFields(setup.custom ?? DEFAULT_CUSTOM))
  if (series === 'timed') fields.push([setup.seconds ?? TIMED_SECONDS.usual, SECONDS])
  const { alphabet, length } = secretShape(rulesOf(setup))
  fields.push(...spelled(secret.padStart(length, '0'), alphabet))
  return fields.reduceRight((rest, [value, radix]) => rest * BigInt(radix) + BigInt(value), 0n)
}

/** The number has passed the checksum, so what makes no sense here comes from a later version. */
export function unpack(number: bigint): Result<Challenge, 'unknownGame' | 'newer'> {
  let rest = number
  const take: Take = (radix) => {
    const value = Number(rest % BigInt(radix))
    rest /= BigInt(radix)
    return value
  }
  const wanted = take(GAME_NUMBERS)
  const game = GAMES.find(({ id }) => gameNumber(id) === wanted)
  if (!game) return fail('unknownGame')
  const date = dateOfDay(take(DAYS) + FIRST_DAY)
  const language = takeText(take, LANGUAGE_LETTERS, 3).trimEnd()
  const setup = takeSetup(take, game, language)
  if (!setup || !/^[a-z]{2,3}$/.test(language)) return fail('newer')
  const rules = rulesOf(setup)
  const { alphabet, length } = secretShape(rules)
  const secret = checkSecret(rules, takeText(take, alphabet, length))
  if (!secret.ok || rest !== 0n) return fail('newer')
  return ok({ setup, secret: secret.value, language, date })
}

function secretShape(rules: Rules): { alphabet: string; length: number } {
  return {
    alphabet: rules.symbols === 'letters' ? LETTERS : '0123456789',
    length: rules.kind === 'range' ? 6 : rules.length,
  }
}

function spelled(text: string, alphabet: string): Field[] {
  return [...text].map((letter) => [alphabet.indexOf(letter), alphabet.length])
}

function takeText(take: Take, alphabet: string, length: number): string {
  return Array.from({ length }, () => alphabet[take(alphabet.length)]).join('')
}

function customFields({ length, symbols, count, repeats, tries }: Custom): Field[] {
  return [
    [length - 2, 5],
    [Number(symbols === 'digits'), 2],
    [count - 2, 9],
    [Number(repeats), 2],
    [tries ?? 0, 31],
  ]
}

function takeSetup(take: Take, { id: game, family, series }: Game, language: string): Setup | null {
  if (family === 'words') return { game, language }
  if (family === 'custom') {
    const custom: Custom = {
      length: take(5) + 2,
      symbols: take(2) ? 'digits' : 'colours',
      count: take(9) + 2,
      repeats: take(2) === 1,
      tries: take(31) || null,
    }
    return checkCustom(custom).ok ? { game, custom } : null
  }
  if (series !== 'timed') return { game }
  const seconds = take(SECONDS)
  return seconds >= TIMED_SECONDS.min && seconds <= TIMED_SECONDS.max ? { game, seconds } : null
}
