import type { Play } from '../../core/game/play'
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
  const saved = dailyInProgress(setup, began.date)
  if (saved) {
    await resume(saved)
    return true
  }
  const words = rulesOf(setup).symbols === 'letters' ? await wordsFor(setup, 'daily') : ok([])
  if (!words.ok) {
    notices.add(words.error)
    return false
  }
  const secrets = [dailySecret(setup, began.date, words.value)]
  if (hasSeen(setup, began.date)) {
    return startGame(setup, { secrets, origin: 'person', note: t('round.dailyDone') })
  }
  const started = await startGame(setup, { secrets, origin: 'daily', began })
  if (started) void tellIfPlayed(setup, began.date)
  return started
}

export function dailyInProgress({ game, language }: Setup, date: string): Play | undefined {
  const saved = session.plays[game]
  const begun = saved?.round.origin === 'daily' && saved.began?.date === date
  return begun && saved.setup.language === language ? saved : undefined
}

/** A round ended before its first guess is not recorded, yet it has given its secret away. */
export function rememberSeen({ round, began }: Play): void {
  if (round.origin !== 'daily' || !began) return
  const dailySeen = { ...session.settings.dailySeen, [dailyKey(round.setup)]: began.date }
  void session.change({ dailySeen })
}

export function hasSeen(setup: Setup, date: string): boolean {
  return session.settings.dailySeen[dailyKey(setup)] === date
}

/** After the round has opened, which must not wait for a long history to be read. */
async function tellIfPlayed(setup: Setup, date: string): Promise<void> {
  const roundId = table.roundId
  const standings = await api.dailyStatus({ playerId: session.player.id, date })
  const stillThere = table.playing && table.roundId === roundId
  if (stillThere && standings[dailyKey(setup)]?.today) table.tell(t('round.dailyDone'))
}
