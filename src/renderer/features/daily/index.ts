import { isIn } from '../../../core/game/play'
import { view, type App, type Feature } from '../feature'
import DailyResult from './DailyResult.svelte'
import DayTag from './DayTag.svelte'

export function daily(app: App): Feature {
  const { dialogs, game, table } = app
  return {
    commands: {
      replayDaily: () => isIn(table.play, 'daily') && game.daily.replay(table.play),
      calendar: () => dialogs.open(() => import('./CalendarDialog.svelte')),
      copyDay: async () => (await import('./copy-day')).copyDay(app),
    },
    views: { status: view(DayTag), result: view(DailyResult) },
  }
}
