import type { Launch, Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { DEFAULT_GAME } from '../../core/game/games'
import { latestOf } from '../../core/game/next'
import type { Play } from '../../core/game/play'
import { slotOf } from '../../core/game/slot'
import { playerName } from '../../core/text/names'
import type { Daily } from './daily'
import type { Parts } from './parts'
import type { Starting } from './starting'
import type { Table } from './table.svelte'

/** Who sits at the table, and which game they find there. */
export interface Players {
  /** Leaves the table empty if the player has changed. */
  seat(profile: Profile, launch?: Launch): Promise<void>
  /** Runs a player verb. If someone else is at the window afterwards, their game is opened. */
  change(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>>
  /** Opens what the command line asks for, or else the player's last game. */
  obey(launch: Launch): Promise<void>
  greeting(): string
}

export function createPlayers(
  { session }: Parts,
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
    // A match ends when one of its two players is removed.
    const isWhole = ({ duel }: Play): boolean =>
      duel?.every((id) => profile.players.some((player) => player.id === id)) ?? true
    // For the same player, the window's copy of the games is at least as new as main's.
    const plays = Object.values(stays ? table.plays : profile.plays).filter(isWhole)
    table.keep(plays, { current: stays && table.play !== null && isWhole(table.play) })
    await session.adopt(profile, launch)
  }

  async function change(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>> {
    void starting.flush()
    const reply = await ask()
    if (reply.ok) await seat(reply.value)
    if (!table.play) await openLastGame()
    return reply
  }

  async function obey({ setup, secrets, origin, daily: isDaily }: Launch): Promise<void> {
    const asked = setup ?? (secrets && { game: DEFAULT_GAME })
    // The table is empty when the window has just opened, or the player has changed.
    const note = table.play ? undefined : greeting()
    if (asked && isDaily) await daily.open(asked.game)
    else if (asked && secrets) await starting.start(asked, { secrets, origin, note })
    else if (asked) await starting.open(asked, note)
    if (!table.play) await openLastGame()
  }

  function greeting(): string {
    return t('player.greeting', { name: playerName(t, session.player) })
  }

  async function openLastGame(): Promise<void> {
    const game = session.settings.lastGame
    const saved = latestOf(Object.values(table.plays), game)
    if (saved && (saved.setup.list !== undefined || slotOf(saved) !== game)) {
      return starting.resume(saved, greeting())
    }
    if (!(await starting.open({ game }, greeting())) && game !== DEFAULT_GAME) {
      await starting.open({ game: DEFAULT_GAME })
    }
  }

  return { seat, change, obey, greeting }
}
