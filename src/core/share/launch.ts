import type { Launch } from '../api/session'
import { hasBegunSomewhere } from '../calendar/dates'
import { dailyTask, type LoadDailyWords } from '../calendar/secrets'
import { allowsEasyPins, gameOf } from '../game/games'
import type { Challenge } from './payload'

/** What a code opens. One that holds a day's secret opens that daily itself, so that it counts once. */
export async function launchOf(
  challenge: Challenge,
  today: string,
  loadWords: LoadDailyWords,
): Promise<Launch> {
  const { secret, given, sender, date } = challenge
  // Both play with the same pins, whatever the friend's own choice.
  const pins = allowsEasyPins(challenge.setup.game) && { easyPins: false }
  const common = { setup: { ...pins, ...challenge.setup }, ...(sender?.name && { sender }) }
  if (gameOf(challenge.setup.game).daily && hasBegunSomewhere(date, today)) {
    const daily = await dailyTask(challenge.setup, date, loadWords)
    const same = daily.ok && daily.value.secret === secret
    if (same && String(daily.value.given) === String(given)) return { ...common, daily: true, date }
  }
  return { ...common, secrets: [secret], challenge: true, ...(given && { given }) }
}
