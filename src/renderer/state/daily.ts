import { rulesOf, type Setup } from '../../core/game/setup'
import { ok } from '../../core/result'
import { dailySecret } from '../../core/share/daily'
import { stampOf } from '../../core/stamp'
import { dailyKey } from '../../core/stats/daily'
import { api } from './api'
import { notices } from './notices.svelte'
import { resume, startGame } from './opening'
import { completeSetup } from './secrets'
import { session, t } from './session.svelte'
import { table } from './table.svelte'
import { wordsFor } from './words'

/** Plays today's secret of a game, or goes on with it. */
export async function openDaily(game: string): Promise<boolean> {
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
  const started = await startGame(setup, { secrets, origin: 'daily', began })
  if (started) void tellIfPlayed(setup, began.date)
  return started
}

/** After the round has opened, which must not wait for a long history to be read. */
async function tellIfPlayed(setup: Setup, date: string): Promise<void> {
  const roundId = table.play?.roundId
  const standings = await api.dailyStatus({ playerId: session.player.id, date })
  const stillThere = table.playing && table.play?.roundId === roundId
  if (stillThere && standings[dailyKey(setup)]?.today) table.tell(t('round.dailyDone'))
}
