import type { Launch } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { withEasyPins } from '../../core/game/easy-pins'
import { isPuzzle } from '../../core/game/games'
import type { Round } from '../../core/game/round'
import { fail, ok } from '../../core/basics/result'
import { faultMessage, makeCode, parseCode } from '../../core/share/code'
import { launchOf } from '../../core/share/launch'
import { stampOf } from '../../core/basics/stamp'
import type { Context } from '../ipc/context'
import type { Flags } from './flags'
import { gameOfFlags } from './game'
import { puzzleOfRows } from './typed-puzzle'

export async function printCode(flags: Flags, context: Context): Promise<Reply<string>> {
  const task = await taskOf(flags, context)
  if (!task.ok) return task
  const language = task.value.setup.language ?? (await context.translator()).language
  return ok(makeCode({ ...task.value, language, date: stampOf(new Date()).date }))
}

async function taskOf(
  flags: Flags,
  context: Context,
): Promise<Reply<Pick<Round, 'setup' | 'secret' | 'given'>>> {
  const game = await gameOfFlags(flags, context)
  if (!game.ok) return game
  const { setup, secrets } = game.value
  if (isPuzzle(setup.game)) {
    if (flags.rows) return puzzleOfRows(await context.translator(), setup.game, flags.rows)
    return fail({ key: 'cli.needsFlag', values: { flag: setup.game, other: '--rows' } })
  }
  const [secret] = secrets
  if (secret === undefined || secrets.length > 1) return fail({ key: 'share.cli.oneSecret' })
  // The player's own choice of pins stays out, so that a script gets the same code from everyone.
  return ok({ setup: withEasyPins(setup, null), secret })
}

/** The window keeps its own language: the code's is that of the secret. */
export async function launchFromCode(flags: Flags, context: Context): Promise<Reply<Launch>> {
  const challenge = parseCode(flags.code ?? '')
  if (!challenge.ok) return fail(faultMessage(challenge.error))
  const today = stampOf(new Date()).date
  return ok(
    await launchOf(challenge.value, today, (language) => context.loadWords(language, 'daily')),
  )
}
