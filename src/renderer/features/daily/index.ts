import { isIn } from '../../../core/game/play'
import { view, type App, type Feature } from '../feature'
import DailyResult from './DailyResult.svelte'
import DayTag from './DayTag.svelte'

export function daily({ dialogs, game, table }: App): Feature {
  return {
    commands: {
      replayDaily: () => isIn(table.play, 'daily') && game.daily.replay(table.play),
      calendar: () => dialogs.open(() => import('./CalendarDialog.svelte')),
    },
    views: { status: view(DayTag), result: view(DailyResult) },
  }
}
