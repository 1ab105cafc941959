import type { Launch } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { dateFault, FIRST_DATE } from '../../core/calendar/dates'
import { DAILY_GAMES, DEFAULT_GAME, gameOf } from '../../core/game/games'
import type { Setup } from '../../core/game/setup'
import { fail, ok } from '../../core/basics/result'
import { stampOf } from '../../core/basics/stamp'
import { checkPlayerName } from '../../core/wording/names'
import type { Context } from '../ipc/context'
import type { Flags } from './flags'
import { askedSetup, gameOfFlags, isGuestName, storedName } from './game'
import { gradeOfFlags } from './puzzle'

const DEFAULT_DAILY = 'words-5'

/** What a command line asks of the window, whether its own or the one that is already open. */
export interface Request {
  launch: Launch
  /** Empty for the guest. */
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
    ...(flags.files && { files: flags.files }),
    ...(flags.speech && { speech: true }),
    ...((flags.easyPins || flags.noEasyPins) && { easyPins: !!flags.easyPins }),
  }
  if (!player) return ok({ launch })
  const name = player.value
  return ok({
    launch,
    player: isGuestName(name) ? storedName(name, (await loadContext()).players) : name,
  })
}

async function gameLaunch(
  flags: Flags,
  loadContext: () => Promise<Context>,
): Promise<Reply<Launch>> {
  if (flags.train) return ok({ train: true })
  if (flags.practise) {
    const { findList } = await import('../lists/store')
    const found = await findList((await loadContext()).listFiles, flags.practise)
    return found.ok ? ok({ practise: found.value.list.name }) : found
  }
  if (flags.code) {
    const { launchFromCode } = await import('./share')
    return launchFromCode(flags, await loadContext())
  }
  const named = [flags.game, flags.secret, flags.words, flags.daily, flags.grade, flags.rows]
  if (!named.some(Boolean) && !flags.easyPins && !flags.noEasyPins) return ok({})
  const asked = askedSetup(flags, flags.daily ? DEFAULT_DAILY : DEFAULT_GAME)
  if (!asked.ok) return asked
  const setup = asked.value
  if (flags.daily) return dailyLaunch(setup, flags.date)
  if (flags.secret || flags.words) return secretLaunch(setup, flags, await loadContext())
  if (flags.rows) {
    const { puzzleOfRows } = await import('./typed-puzzle')
    const puzzle = puzzleOfRows(await (await loadContext()).translator(), setup.game, flags.rows)
    if (!puzzle.ok) return puzzle
    const { secret, ...rest } = puzzle.value
    return ok({ ...rest, secrets: [secret], origin: 'person' })
  }
  const grade = gradeOfFlags(flags)
  if (!grade.ok) return grade
  return ok({ setup: { ...setup, ...(grade.value && { grade: grade.value }) } })
}

async function secretLaunch(asked: Setup, flags: Flags, context: Context): Promise<Reply<Launch>> {
  const found = await gameOfFlags(flags, context)
  if (!found.ok) return found
  const { game, language, list } = found.value.setup
  // The window fills in what comes from the player's settings.
  const setup = flags.words ? { ...asked, game, language, list } : asked
  return ok(flags.secret ? { setup, secrets: found.value.secrets, origin: 'person' } : { setup })
}

function dailyLaunch(setup: Setup, date: string | undefined): Reply<Launch> {
  if (!gameOf(setup.game).daily) {
    const known = DAILY_GAMES.join(', ')
    return fail({ key: 'cli.noDaily', values: { game: setup.game, known } })
  }
  if (date === undefined) return ok({ setup, daily: true })
  const today = stampOf(new Date()).date
  const fault = dateFault(date, today)
  if (!fault) return ok({ setup, daily: true, date })
  return fail({ key: `cli.date.${fault}`, values: { value: date, first: FIRST_DATE, today } })
}
