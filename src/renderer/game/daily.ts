import { stampOf } from '../../core/basics/stamp'
import { dailyTask } from '../../core/calendar/secrets'
import type { ModeOf, Sender } from '../../core/game/mode'
import { dailySlot } from '../../core/game/modes'
import { isIn, type Play, type PlayIn } from '../../core/game/play'
import type { Round } from '../../core/game/round'
import type { Setup } from '../../core/game/setup'
import { dailyKey } from '../../core/stats/daily'
import { senderNote } from '../../core/wording/results'
import { dateText } from '../../core/wording/stats'
import type { Environment } from './environment'
import type { Starting } from './starting'
import type { Table } from './table.svelte'

interface DailyOptions extends Pick<Setup, 'language' | 'easyPins'> {
  /** The day whose secret it is; without it, today. */
  date?: string
  sender?: Sender
  /** Plays a secret that the player knows already, where otherwise its result is shown. */
  again?: boolean
}

export interface Daily {
  /** Plays a day's secret of a game, goes on with it, or shows how it went. */
  open(game: string, options?: DailyOptions): Promise<boolean>
  /** The same secret once more, which counts for nothing. */
  replay(play: PlayIn<'daily'>): Promise<boolean>
  inProgress(setup: Setup, date: string): Play | undefined
  hasSeen(setup: Setup, date: string): boolean
  /** A round ended before its first guess is not recorded, yet it has given its secret away. */
  rememberSeen(play: Play): void
}

export function createDaily(environment: Environment, table: Table, starting: Starting): Daily {
  const { api, session, words, clock, emit } = environment
  const { t } = session

  async function open(game: string, options: DailyOptions = {}): Promise<boolean> {
    const began = stampOf(clock.now())
    const { date = began.date, sender, language, easyPins, again } = options
    const asked = session.complete({ game, language, easyPins })
    const from = sender && senderNote(t, sender, asked)
    const playerId = session.player.id
    const result = (await api.dayResults({ playerId, key: dailyKey(asked) }))[date]
    const isKnown = !!result || hasSeen(asked, date)
    const first = date < began.date ? 'late' : 'onTime'
    const mode = { kind: 'daily', day: date, standing: isKnown ? 'again' : first, sender } as const
    const saved = table.plays[dailySlot(asked, date, isKnown)]
    const task = await dailyTask(asked, date, () => words.wordsFor(asked, 'daily'))
    const record = result?.id && !again ? await api.pastGame(result.id) : undefined
    if (session.player.id !== playerId) return false
    if (!task.ok) {
      emit({ type: 'trouble', message: task.error })
      return false
    }
    if (isKnown && !again) {
      const ended: Round = { ...task.value, origin: 'daily', moves: [{ type: 'end' }] }
      const standing = result?.late ? 'late' : 'onTime'
      await starting.visit(
        record?.ok ? record.value.round : ended,
        { ...mode, standing },
        { note: from },
      )
      return true
    }
    if (isIn(saved, 'daily')) {
      await starting.resume(saved, from)
      if (sender) table.commit({ mode: { ...saved.mode, sender } })
      return true
    }
    const { setup, secret, given } = task.value
    const note = [from, noteOn(mode, began.date)].filter(Boolean).join(' ')
    return starting.start(
      { ...setup, easyPins: !!setup.easyPins },
      { secrets: [secret], origin: 'daily', given, began, mode, note },
    )
  }

  /** Why the round will not count. */
  function noteOn({ day, standing }: ModeOf<'daily'>, today: string): string | undefined {
    const date = dateText(t, day, { dateStyle: 'long' })
    if (standing === 'late') return t('share.daily.late', { date })
    if (standing !== 'again') return undefined
    return day === today ? t('round.dailyDone') : t('share.daily.done', { date })
  }

  function replay({ setup: { game, language }, mode }: PlayIn<'daily'>): Promise<boolean> {
    return open(game, { language, date: mode.day, again: true })
  }

  function inProgress(setup: Setup, date: string): Play | undefined {
    return table.plays[dailySlot(setup, date)]
  }

  function hasSeen(setup: Setup, date: string): boolean {
    return session.settings.dailiesSeen.includes(`${dailyKey(setup)}|${date}`)
  }

  function rememberSeen({ mode, round }: Play): void {
    if (mode.kind !== 'daily' || mode.standing === 'again') return
    const seen = `${dailyKey(round.setup)}|${mode.day}`
    void session.change({ dailiesSeen: [...session.settings.dailiesSeen, seen] })
  }

  return { open, replay, inProgress, hasSeen, rememberSeen }
}
