import { stampOf } from '../../core/basics/stamp'
import { dailyTask } from '../../core/calendar/secrets'
import type { Sender } from '../../core/game/mode'
import { dailySlot } from '../../core/game/modes'
import { isIn, type Play } from '../../core/game/play'
import type { Setup } from '../../core/game/setup'
import { dailyKey } from '../../core/stats/daily'
import { senderNote } from '../../core/wording/results'
import { dateText } from '../../core/wording/stats'
import type { Parts } from './parts'
import type { Starting } from './starting'
import type { Table } from './table.svelte'

interface DailyOptions extends Pick<Setup, 'language' | 'easyPins'> {
  /** The day whose secret it is; without it, today. */
  date?: string
  sender?: Sender
}

export interface Daily {
  /** Plays a day's secret of a game, or goes on with it. */
  open(game: string, options?: DailyOptions): Promise<boolean>
  inProgress(setup: Setup, date: string): Play | undefined
  hasSeen(setup: Setup, date: string): boolean
  /** A round ended before its first guess is not recorded, yet it has given its secret away. */
  rememberSeen(play: Play): void
}

export function createDaily(parts: Parts, table: Table, starting: Starting): Daily {
  const { api, session, words, clock, emit } = parts
  const { t } = session
  const longDate = (date: string): string => dateText(t, date, { dateStyle: 'long' })

  async function open(game: string, options: DailyOptions = {}): Promise<boolean> {
    const began = stampOf(clock.now())
    const { date = began.date, sender, language, easyPins } = options
    const asked = session.complete({ game, language, easyPins })
    const from = sender && senderNote(t, sender, asked)
    const saved = inProgress(asked, date) ?? table.plays[dailySlot(asked, date, true)]
    if (isIn(saved, 'daily')) {
      await starting.resume(saved, from)
      if (sender) table.commit({ mode: { ...saved.mode, sender } })
      return true
    }
    const task = await dailyTask(asked, date, () => words.wordsFor(asked, 'daily'))
    if (!task.ok) {
      emit({ type: 'trouble', message: task.error })
      return false
    }
    const { setup, secret, given } = task.value
    const seen = hasSeen(setup, date)
    const late = date < began.date && t('share.daily.late', { date: longDate(date) })
    const started = await starting.start(
      { ...setup, easyPins: !!setup.easyPins },
      {
        secrets: [secret],
        origin: 'daily',
        given,
        began,
        mode: {
          kind: 'daily',
          day: date,
          standing: late ? 'late' : seen ? 'again' : 'onTime',
          sender,
        },
        note: [from, seen ? doneNote(date) : late].filter(Boolean).join(' '),
      },
    )
    if (started && !seen) void tellIfPlayed(setup, date, from)
    return started
  }

  function inProgress(setup: Setup, date: string): Play | undefined {
    return table.plays[dailySlot(setup, date)]
  }

  function hasSeen(setup: Setup, date: string): boolean {
    return session.settings.dailySeen[dailyKey(setup)] === date
  }

  function rememberSeen(play: Play): void {
    const { mode } = play
    // A late game counts for nothing anyway, and must not make today's be forgotten.
    if (mode.kind !== 'daily' || mode.standing !== 'onTime') return
    const dailySeen = { ...session.settings.dailySeen, [dailyKey(play.round.setup)]: mode.day }
    void session.change({ dailySeen })
  }

  function doneNote(date: string): string {
    const isToday = date === stampOf(clock.now()).date
    return isToday ? t('round.dailyDone') : t('share.daily.done', { date: longDate(date) })
  }

  /** After the round has opened, which must not wait for a long history to be read. */
  async function tellIfPlayed(setup: Setup, date: string, from = ''): Promise<void> {
    const { roundId } = table
    const results = await api.dayResults({ playerId: session.player.id, key: dailyKey(setup) })
    const stillThere = table.playing && table.roundId === roundId
    if (stillThere && results[date]) table.tell(`${from} ${doneNote(date)}`.trim())
  }

  return { open, inProgress, hasSeen, rememberSeen }
}
