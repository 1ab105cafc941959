import { dayOf } from '../basics/days'
import { ok, type Result } from '../basics/result'
import { scramble } from '../basics/scramble'
import type { Code } from '../game/clue'
import { isPuzzle } from '../game/games'
import type { Round } from '../game/round'
import { checkSecret, type Rules } from '../game/rules'
import { rulesOf, type Setup } from '../game/setup'
import type { Message } from '../text/translator'
import { FIRST_DATE } from './dates'

const FIRST_DAY = dayOf(FIRST_DATE)

/** Gives a language's frozen list of daily words. */
export type LoadDailyWords = (language: string) => Promise<Result<string[], Message>>

/** A day's secret; for a puzzle also its rows, and its grade in the setup. */
export async function dailyTask(
  setup: Setup,
  date: string,
  loadWords: LoadDailyWords,
): Promise<Result<Pick<Round, 'setup' | 'secret' | 'given'>, Message>> {
  if (isPuzzle(setup.game)) {
    const { rows, secret, grade } = (await import('./daily-puzzle')).dailyPuzzle(date)
    return ok({ setup: { ...setup, grade }, secret, given: rows.map(({ guess }) => guess) })
  }
  const words = setup.language === undefined ? ok([]) : await loadWords(setup.language)
  return words.ok ? ok({ setup, secret: dailySecret(setup, date, words.value) }) : words
}

/**
 * The secret of a local date such as `2026-12-25`. None returns until all have had their day.
 * `dailyWords` is the language's frozen list, in its own order; other games ignore it.
 */
export function dailySecret(setup: Setup, date: string, dailyWords: readonly string[]): Code {
  const rules = rulesOf(setup)
  const secrets = rules.symbols === 'letters' ? dailyWords : shuffledSecrets(rules)
  const secret = secrets.at((dayOf(date) - FIRST_DAY) % secrets.length)
  if (secret === undefined) throw new Error(`No daily secrets for ${setup.game}`)
  return secret
}

/** Each secret is ranked by its own digits, so the order hangs on no library and no table. */
function shuffledSecrets(rules: Rules): Code[] {
  if (rules.kind === 'range') return []
  const ranked: { secret: Code; rank: number }[] = []
  for (let number = 0; number < 10 ** rules.length; number++) {
    const secret = String(number).padStart(rules.length, '0')
    if (checkSecret(rules, secret).ok) ranked.push({ secret, rank: scramble(number) })
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ secret }) => secret)
}
