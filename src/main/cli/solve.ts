import type { Reply } from '../../core/api/verb'
import type { Code } from '../../core/game/clue'
import { gameOf } from '../../core/game/games'
import { checkSecret } from '../../core/game/rules'
import { rulesOf, type Setup } from '../../core/game/setup'
import { ok } from '../../core/result'
import { playAll, playSecret } from '../../core/solver/computer'
import type { Words } from '../../core/solver/position'
import { totalsOf } from '../../core/solver/tree'
import type { Flags } from './flags'
import { gameOfFlags } from './game'
import type { Context } from '../ipc/context'

/** `--solve`: a line of guesses for each secret, then a summary. A campaign is its five levels. */
export async function solve(flags: Flags, context: Context): Promise<Reply<string>> {
  const game = await gameOfFlags(flags, context)
  if (!game.ok) return game
  const { setup, secrets } = game.value
  const words = await wordsOf(setup, context)
  if (!words.ok) return words

  const levels = gameOf(setup.game).levels?.map((id) => gameOf(id).rules) ?? [rulesOf(setup)]
  const playOne = (secret: Code): Code[] =>
    playSecret(
      levels.find((rules) => checkSecret(rules, secret).ok)!,
      secret,
      words.value,
    )
  const plays =
    secrets.length > 0
      ? secrets.map(playOne)
      : levels.flatMap((rules) => playAll(rules, words.value))

  const t = await context.translator()
  const { total, worst } = totalsOf(plays)
  const average = total / Math.max(1, plays.length)
  const summary = t('solve.summary', { secrets: plays.length, total, average, worst })
  return ok([...plays.map((play) => play.join(' ')), summary].join('\n'))
}

export async function wordsOf(setup: Setup, context: Context): Promise<Reply<Words | undefined>> {
  const rules = rulesOf(setup)
  if (rules.symbols !== 'letters' || !setup.language) return ok(undefined)
  if (setup.list !== undefined) {
    const { createListHandlers } = await import('../lists/handlers')
    const list = await createListHandlers(context).loadOwnList(setup.list)
    if (!list.ok) return list
    const own = list.value.words.filter((word) => word.length === rules.length)
    return ok({ secrets: own, guesses: own })
  }
  const secrets = await context.loadWords(setup.language, 'secrets', rules.length)
  if (!secrets.ok) return secrets
  const guesses = await context.loadWords(setup.language, 'guesses', rules.length)
  return guesses.ok ? ok({ secrets: secrets.value, guesses: guesses.value }) : guesses
}
