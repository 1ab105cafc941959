import { view, type App, type Feature } from '../feature'
import DailyResult from './DailyResult.svelte'
import DayTag from './DayTag.svelte'

export function daily({ dialogs }: App): Feature {
  return {
    commands: { calendar: () => dialogs.open(() => import('./CalendarDialog.svelte')) },
    views: { status: view(DayTag), result: view(DailyResult) },
  }
}
