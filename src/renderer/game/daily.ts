import type { Play } from '../../core/game/play'
import { rulesOf, type Setup } from '../../core/game/setup'
import { dailySlot } from '../../core/game/slot'
import { ok } from '../../core/result'
import { dailySecret } from '../../core/share/daily'
import { stampOf } from '../../core/stamp'
import { dailyKey } from '../../core/stats/daily'
import type { Parts } from './parts'
import type { Starting } from './starting'
import type { Table } from './table.svelte'

export interface Daily {
  /** Plays today's secret of a game, or goes on with it. */
  open(game: string): Promise<boolean>
  inProgress(setup: Setup, date: string): Play | undefined
  hasSeen(setup: Setup, date: string): boolean
  /** A round ended before its first guess is not recorded, yet it has given its secret away. */
  rememberSeen(play: Play): void
}

export function createDaily(parts: Parts, table: Table, starting: Starting): Daily {
  const { api, session, words, clock, emit } = parts
  const { t } = session

  async function open(game: string): Promise<boolean> {
    const setup = session.complete({ game })
    const began = stampOf(clock.now())
    const saved = inProgress(setup, began.date)
    if (saved) {
      await starting.resume(saved)
      return true
    }
    const list =
      rulesOf(setup).symbols === 'letters' ? await words.wordsFor(setup, 'daily') : ok([])
    if (!list.ok) {
      emit({ type: 'trouble', message: list.error })
      return false
    }
    const secrets = [dailySecret(setup, began.date, list.value)]
    if (hasSeen(setup, began.date)) {
      return starting.start(setup, { secrets, origin: 'person', note: t('round.dailyDone') })
    }
    const started = await starting.start(setup, { secrets, origin: 'daily', play: { began } })
    if (started) void tellIfPlayed(setup, began.date)
    return started
  }

  function inProgress(setup: Setup, date: string): Play | undefined {
    return table.plays[dailySlot(setup, date)]
  }

  function hasSeen(setup: Setup, date: string): boolean {
    return session.settings.dailySeen[dailyKey(setup)] === date
  }

  function rememberSeen({ round, began }: Play): void {
    if (round.origin !== 'daily' || !began) return
    const dailySeen = { ...session.settings.dailySeen, [dailyKey(round.setup)]: began.date }
    void session.change({ dailySeen })
  }

  /** After the round has opened, which must not wait for a long history to be read. */
  async function tellIfPlayed(setup: Setup, date: string): Promise<void> {
    const { roundId } = table
    const standings = await api.dailyStatus({ playerId: session.player.id, date })
    const stillThere = table.playing && table.roundId === roundId
    if (stillThere && standings[dailyKey(setup)]?.today) table.tell(t('round.dailyDone'))
  }

  return { open, inProgress, hasSeen, rememberSeen }
}
