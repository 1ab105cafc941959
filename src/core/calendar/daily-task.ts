import type { Reply } from '../api/verb'
import { isPuzzle } from '../game/games'
import type { Round } from '../game/round'
import type { Setup } from '../game/setup'
import { ok } from '../result'
import { dailySecret } from '../share/daily'

/** Gives a language's frozen list of daily words. */
export type LoadDailyWords = (language: string) => Promise<Reply<string[]>>

/** A day's secret; for a puzzle also its rows, and its grade in the setup. */
export async function dailyTask(
  setup: Setup,
  date: string,
  loadWords: LoadDailyWords,
): Promise<Reply<Pick<Round, 'setup' | 'secret' | 'given'>>> {
  if (isPuzzle(setup.game)) {
    const { rows, secret, grade } = (await import('../reasoning/daily-puzzle')).dailyPuzzle(date)
    return ok({ setup: { ...setup, grade }, secret, given: rows.map(({ guess }) => guess) })
  }
  const words = setup.language === undefined ? ok([]) : await loadWords(setup.language)
  return words.ok ? ok({ setup, secret: dailySecret(setup, date, words.value) }) : words
}
