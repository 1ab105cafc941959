import { stampOf } from '../../../core/basics/stamp'
import { DAILY_GAMES, gameOf } from '../../../core/game/games'
import { dailyKey } from '../../../core/stats/daily'
import { resultText } from '../../../core/wording/results'
import { dateText } from '../../../core/wording/stats'
import type { App } from '../feature'

/** One message for all of today's dailies. It has no code, since everyone has the same secrets. */
export async function copyDay({ api, game, session, t }: App): Promise<void> {
  const { date } = stampOf(new Date())
  const lines = await Promise.all(
    DAILY_GAMES.map(async (id) => {
      const setup = session.complete({ game: id })
      const results = await api.dayResults({ playerId: session.player.id, key: dailyKey(setup) })
      const today = results[date]
      if (!today && !game.daily.hasSeen(setup, date)) return []
      const { outcome, guesses = 0, hinted = false } = today ?? {}
      const won = outcome === 'won'
      const name = t('home.daily', { family: gameOf(id).family })
      const value = resultText(t, { won, guesses, hinted }, setup)
      return `${won ? '✅' : '➖'} ${t('stats.summary.figure', { name, value })}`
    }),
  )
  if (lines.flat().length === 0) return game.refuse(t('daily.nonePlayed'))
  const title = t('daily.dayTitle', { date: dateText(t, date, { dateStyle: 'long' }) })
  await api.copyText([title, ...lines.flat()].join('\n'))
  game.showRemark(t('daily.dayCopied'))
}
