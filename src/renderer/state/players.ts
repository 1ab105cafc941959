import type { Launch, Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { DEFAULT_GAME } from '../../core/game/games'
import { playerName } from '../../core/text/names'
import { openGame, putAside, resume } from './opening'
import { session, t } from './session.svelte'
import { table } from './table.svelte'

/** Runs a player verb. If someone else is at the window afterwards, their game is opened. */
export async function changePlayers(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>> {
  putAside()
  const reply = await ask()
  if (reply.ok && (await takeProfile(reply.value))) await openLastGame()
  return reply
}

/** Gives whether the player changed, in which case the table is left empty. */
export async function takeProfile(profile: Profile, launch?: Launch): Promise<boolean> {
  putAside()
  const changed = profile.player.id !== session.player.id
  if (changed) table.play = null
  // For the same player, the window's copy of the games is at least as new as main's.
  await session.adopt(changed ? profile : { ...profile, plays: session.plays }, launch)
  return changed
}

export function greeting(): string {
  return t('player.greeting', { name: playerName(t, session.player) })
}

export async function openLastGame(): Promise<void> {
  const game = session.settings.lastGame
  const saved = session.plays[game]
  if (saved?.setup.list !== undefined) return resume(saved, greeting())
  if (!(await openGame({ game }, greeting())) && game !== DEFAULT_GAME) {
    await openGame({ game: DEFAULT_GAME })
  }
}
