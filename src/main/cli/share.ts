import type { Launch } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import { faultMessage, makeCode, parseCode } from '../../core/share/code'
import { stampOf } from '../../core/stamp'
import type { Flags } from './flags'
import { gameOfFlags } from './game'
import type { Context } from '../ipc/context'

export async function printCode(flags: Flags, context: Context): Promise<Reply<string>> {
  const game = await gameOfFlags(flags, context)
  if (!game.ok) return game
  const { setup, secrets } = game.value
  const [secret] = secrets
  if (secret === undefined || secrets.length > 1) return fail({ key: 'share.cli.oneSecret' })
  const language = setup.language ?? (await context.translator()).language
  return ok(makeCode({ setup, secret, language, date: stampOf(new Date()).date }))
}

/** The window keeps its own language: the code's is that of the secret. */
export async function launchFromCode(flags: Flags, _context: Context): Promise<Reply<Launch>> {
  const challenge = parseCode(flags.code ?? '')
  if (!challenge.ok) return fail(faultMessage(challenge.error))
  const { setup, secret } = challenge.value
  return ok({ setup, secrets: [secret], origin: 'person' })
}
