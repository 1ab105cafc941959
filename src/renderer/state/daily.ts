import { rulesOf } from '../../core/game/setup'
import { ok } from '../../core/result'
import { dailySecret } from '../../core/share/daily'
import { stampOf } from '../../core/stamp'
import { notices } from './notices.svelte'
import { resume, startGame } from './opening'
import { completeSetup } from './secrets'
import { session } from './session.svelte'
import { wordsFor } from './words'

/** Plays today's secret of a game, or goes on with it. */
export async function openDaily(game: string, note?: string): Promise<boolean> {
  const setup = completeSetup({ game })
  const began = stampOf(new Date())
  const saved = session.plays[game]
  const today = saved?.round.origin === 'daily' && saved.began?.date === began.date
  if (today && saved.setup.language === setup.language) {
    await resume(saved)
    return true
  }
  const words = rulesOf(setup).symbols === 'letters' ? await wordsFor(setup, 'daily') : ok([])
  if (!words.ok) {
    notices.add(words.error)
    return false
  }
  const secrets = [dailySecret(setup, began.date, words.value)]
  return startGame(setup, { secrets, origin: 'daily', began, note })
}
