import type { Launch } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { GAMES } from '../../core/game/games'
import { fail, ok } from '../../core/result'
import type { Context } from '../ipc/context'
import { checkPlayerName } from '../storage/players'
import type { Flags } from './flags'
import { gameNamed, gameOfFlags } from './game'

const DEFAULT_DAILY = 'words-5'

/** What a command line asks of the window, whether its own or the one that is already open. */
export interface Request {
  launch: Launch
  player?: string
}

/** Changes nothing. The context is slow to load, so it is asked for only by flags that need it. */
export async function requestOf(
  flags: Flags,
  loadContext: () => Promise<Context>,
): Promise<Reply<Request>> {
  const player = flags.player === undefined ? undefined : checkPlayerName(flags.player)
  if (player && !player.ok) return player
  const game = await gameLaunch(flags, loadContext)
  if (!game.ok) return game
  const launch: Launch = {
    ...game.value,
    ...(flags.lang && { language: flags.lang }),
    ...(flags.speech && { speech: true }),
  }
  return ok({ launch, ...(player && { player: player.value }) })
}

async function gameLaunch(
  flags: Flags,
  loadContext: () => Promise<Context>,
): Promise<Reply<Launch>> {
  if (flags.code) {
    const { launchFromCode } = await import('./share')
    return launchFromCode(flags, await loadContext())
  }
  if (flags.secret || flags.words) {
    const game = await gameOfFlags(flags, await loadContext())
    if (!game.ok) return game
    const { setup: whole, secrets } = game.value
    // The window fills in what comes from the player's settings.
    const setup = flags.words ? whole : { game: whole.game }
    return ok(flags.secret ? { setup, secrets, origin: 'person' } : { setup })
  }
  if (!flags.game && !flags.daily) return ok({})
  const game = gameNamed(flags.game ?? DEFAULT_DAILY)
  if (!game.ok) return game
  const setup = { game: game.value.id }
  if (!flags.daily) return ok({ setup })
  if (game.value.daily) return ok({ setup, daily: true })
  const known = GAMES.flatMap(({ id, daily }) => (daily ? [id] : [])).join(', ')
  return fail({ key: 'cli.noDaily', values: { game: setup.game, known } })
}
