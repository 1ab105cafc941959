import { stampOf } from '../../../core/basics/stamp'
import { DAILY_GAMES } from '../../../core/game/games'
import { isIn } from '../../../core/game/play'
import { dailyKey } from '../../../core/stats/daily'
import { view, type App, type Feature } from '../feature'
import DailyResult from './DailyResult.svelte'
import DayTag from './DayTag.svelte'

export function daily(app: App): Feature {
  const { api, commands, dialogs, game, session, table } = app

  /** The first of today's that is not done. After the last, Home shows them all. */
  async function playNext(): Promise<unknown> {
    const { date } = stampOf(new Date())
    const standings = await api.dailyStatus({ playerId: session.player.id, date })
    const next = DAILY_GAMES.find((id) => {
      const setup = session.complete({ game: id })
      return !standings[dailyKey(setup)]?.today && !game.daily.hasSeen(setup, date)
    })
    return next ? game.daily.open(next) : commands.run('home')
  }

  return {
    commands: {
      daily: playNext,
      replayDaily: () => isIn(table.play, 'daily') && game.daily.replay(table.play),
      calendar: () => dialogs.open(() => import('./CalendarDialog.svelte')),
      copyDay: async () => (await import('./copy-day')).copyDay(app),
    },
    views: { status: view(DayTag), result: view(DailyResult) },
  }
}
