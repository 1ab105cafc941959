import type { Launch, Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { DEFAULT_GAME, drawable } from '../../core/game/games'
import { SOLO, type Mode } from '../../core/game/mode'
import { isResumable, rowOf, slotOf } from '../../core/game/modes'
import { latestOf } from '../../core/game/next'
import type { Play } from '../../core/game/play'
import { playerName } from '../../core/wording/names'
import { senderNote } from '../../core/wording/results'
import type { Daily } from './daily'
import type { Environment } from './environment'
import type { Starting } from './starting'
import type { Table } from './table.svelte'

/** Who sits at the table, and which game they find there. */
export interface Players {
  /** Leaves the table empty if the player has changed. */
  seat(profile: Profile, launch?: Launch): Promise<void>
  /** Runs a player verb. If someone else is at the window afterwards, their game is opened. */
  change(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>>
  /** Takes in what has come from another computer, the game on the table too if it went on there. */
  takeInArrivals(): Promise<void>
  /** Opens what the command line asks for, or else the player's last game. */
  openAsked(launch: Launch): Promise<void>
  /** Opens the game that flags or a challenge code ask for. Gives false if none was opened. */
  launch(launch: Launch, note?: string): Promise<boolean>
  /** Goes back to the last game, as after a lesson. */
  openLast(): Promise<void>
  greeting(): string
}

export function createPlayers(
  { api, session }: Environment,
  table: Table,
  starting: Starting,
  daily: Daily,
): Players {
  const { t } = session
  let seated: string | undefined

  async function seat(profile: Profile, launch?: Launch): Promise<void> {
    void starting.flush()
    const stays = profile.player.id === seated
    seated = profile.player.id
    const isWhole = (play: Play): boolean => hasItsPlayers(play, profile)
    // For the same player, the window's copy of the games is at least as new as main's.
    const plays = Object.values(stays ? table.plays : profile.plays).filter(isWhole)
    table.keep(plays, { current: stays && table.play !== null && isWhole(table.play) })
    await session.adopt(profile, launch)
  }

  async function change(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>> {
    void starting.flush()
    const reply = await ask()
    if (reply.ok) await seat(reply.value)
    if (!table.play) await openLast(greeting())
    return reply
  }

  async function takeInArrivals(): Promise<void> {
    const saving = starting.flush()
    const [{ play }, { settings }] = [table, session]
    await saving
    const profile = await api.profile()
    // Main's copy is the newer only if nothing has happened here since that save was sent.
    const isStill = play?.roundId === table.roundId && play?.reach === table.play?.reach
    if (!isStill || settings !== session.settings) return takeInArrivals()
    session.arrivals++
    if (profile.player.id !== seated) return void (await change(async () => ok(profile)))
    const plays = Object.values(profile.plays).filter((one) => hasItsPlayers(one, profile))
    const slot = play && isResumable(play) ? slotOf(play) : null
    const theirs = plays.find((one) => slotOf(one) === slot)
    const stays = slot === null || (!!play && !!theirs && isAsFar(play, theirs))
    table.keep(
      plays.filter((one) => !stays || one !== theirs),
      { current: stays },
    )
    await session.adopt(profile)
    if (stays) return
    const note = t('data.wentOnElsewhere')
    await (theirs ? starting.resume(theirs, note) : openLast(note))
  }

  async function openAsked(asked: Launch): Promise<void> {
    // The table is empty when the window has just opened, or the player has changed.
    await launch(asked, table.play ? undefined : greeting())
    if (!table.play) await openLast(greeting())
  }

  async function launch(asked: Launch, usualNote?: string): Promise<boolean> {
    const { secrets, origin, given, date, sender } = asked
    const setup = asked.setup ?? (secrets && { game: DEFAULT_GAME })
    if (!setup) return false
    if (asked.daily) return daily.open(setup.game, { ...setup, date, sender })
    const note = sender ? senderNote(t, sender, setup) : usualNote
    if (!secrets && !setup.grade) return starting.open(setup, note)
    const mode: Mode = asked.challenge ? { kind: 'challenge', sender } : SOLO
    return starting.start(setup, { secrets, origin, note, given, mode })
  }

  function greeting(): string {
    return t('player.greeting', { name: playerName(t, session.player) })
  }

  async function openLast(note?: string): Promise<void> {
    const { lastGame: game, lastSlot } = session.settings
    const saved = table.plays[lastSlot] ?? latestOf(Object.values(table.plays), game)
    if (saved && (saved.setup.list !== undefined || slotOf(saved) !== game)) {
      return starting.resume(saved, note)
    }
    const opened = await starting.open({ game: saved ? game : drawable(game) }, note)
    if (!opened && game !== DEFAULT_GAME) {
      await starting.open({ game: DEFAULT_GAME })
    }
  }

  return { seat, change, takeInArrivals, openAsked, launch, openLast, greeting }
}

function hasItsPlayers({ mode }: Play, { players }: Profile): boolean {
  return rowOf(mode)
    .players(mode)
    .every((id) => players.some((one) => one.id === id))
}

function isAsFar(play: Play, other: Play): boolean {
  const workOf = ({ roundId, round, notes, draft, reach }: Play): string =>
    JSON.stringify([roundId, round.moves.length, notes, draft.fields, reach])
  return workOf(play) === workOf(other)
}
