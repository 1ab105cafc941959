import type { Launch, Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { DEFAULT_GAME } from '../../core/game/games'
import type { Play } from '../../core/game/play'
import { nameKey } from '../../core/players'
import { playerName } from '../../core/text/names'
import { api } from './api'
import { openGame, putAside, resume } from './opening'
import { session, t } from './session.svelte'
import { table } from './table.svelte'

/** Runs a player verb. If someone else is at the window afterwards, their game is opened. */
export async function changePlayers(ask: () => Promise<Reply<Profile>>): Promise<Reply<Profile>> {
  putAside()
  const reply = await ask()
  if (reply.ok) await takeProfile(reply.value)
  if (!table.play) await openLastGame()
  return reply
}

/** Leaves the table empty if the player has changed. */
export async function takeProfile(profile: Profile, launch?: Launch): Promise<void> {
  putAside()
  const changed = profile.player.id !== session.player.id
  // A match ends when one of its two players is removed.
  const isWhole = ({ duel }: Play): boolean =>
    duel?.every((id) => profile.players.some((player) => player.id === id)) ?? true
  if (changed || (table.play && !isWhole(table.play))) table.play = null
  // For the same player, the window's copy of the games is at least as new as main's.
  const plays = Object.entries(changed ? profile.plays : session.plays).filter(([, play]) =>
    isWhole(play),
  )
  await session.adopt({ ...profile, plays: Object.fromEntries(plays) }, launch)
}

/** The guest's name, as the window shows it, means the guest. */
export function isGuestName(name: string): boolean {
  return nameKey(name) === nameKey(t('player.guest'))
}

export function enterPlayer(name: string): Promise<Reply<Profile>> {
  return api.enterPlayer(isGuestName(name) ? '' : name)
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
