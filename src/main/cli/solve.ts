import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Code } from '../../core/game/clue'
import { gameOf } from '../../core/game/games'
import { checkSecret, type Rules } from '../../core/game/rules'
import { rulesOf, type Setup } from '../../core/game/setup'
import { playSecret } from '../../core/solver/computer'
import { positionOf, type Words } from '../../core/solver/position'
import { totalsOf } from '../../core/solver/tree'
import type { Translator } from '../../core/text/translator'
import type { Context } from '../ipc/context'
import type { Flags } from './flags'
import { gameOfFlags } from './game'
import { solveAll } from './solve-all'

/** `--solve`: a line of guesses for each secret, then a summary. A campaign is its five levels. */
export async function solve(flags: Flags, context: Context): Promise<Reply<string>> {
  const game = await gameOfFlags(flags, context)
  if (!game.ok) return game
  const { setup, secrets } = game.value
  const listed = await wordsOf(setup, context)
  // A given secret can be longer than any shipped word, and is then found from its letters.
  const isUnlisted = !listed.ok && listed.error.key === 'shipped.none' && secrets.length > 0
  const words = isUnlisted ? ok({ secrets: [], guesses: [], language: setup.language }) : listed
  if (!words.ok) return words

  const levels = gameOf(setup.game).levels?.map((id) => gameOf(id).rules) ?? [rulesOf(setup)]
  const playOne = (secret: Code): Code[] | null =>
    playSecret(
      levels.find((rules) => checkSecret(rules, secret).ok)!,
      secret,
      words.value,
    )
  const t = await context.translator()
  const plays = secrets.length > 0 ? secrets.map(playOne) : await playAll(levels, words.value, t)
  if (!plays.every((play) => play !== null)) return fail({ key: 'solve.unfit' })

  const { total, worst } = totalsOf(plays)
  const average = total / Math.max(1, plays.length)
  const summary = t('solve.summary', { secrets: plays.length, total, average, worst })
  return ok([...plays.map((play) => play.join(' ')), summary].join('\n'))
}

async function playAll(
  levels: Rules[],
  words: Words | undefined,
  t: Translator,
): Promise<Code[][]> {
  const plays: Code[][][] = []
  for (const rules of levels) {
    if (rules.kind === 'range') {
      plays.push(
        Array.from({ length: rules.max }, (_, index) => playSecret(rules, `${index + 1}`)!),
      )
      continue
    }
    const start = positionOf(rules, [], words)
    let played = 0
    const line = (): string => t('solve.progress', { played, secrets: start.possible.count })
    plays.push(await withProgress(line, () => solveAll(start, (more) => (played += more))))
  }
  return plays.flat()
}

export async function wordsOf(setup: Setup, context: Context): Promise<Reply<Words | undefined>> {
  const rules = rulesOf(setup)
  const { language } = setup
  if (rules.symbols !== 'letters' || !language) return ok(undefined)
  if (setup.list !== undefined) {
    const { createListHandlers } = await import('../lists/handlers')
    const list = await createListHandlers(context).loadOwnList(setup.list)
    if (!list.ok) return list
    const own = list.value.words.filter((word) => word.length === rules.length)
    return ok({ secrets: own, guesses: own, language })
  }
  const secrets = await context.loadWords(language, 'secrets', rules.length)
  if (!secrets.ok) return secrets
  const guesses = await context.loadWords(language, 'guesses', rules.length)
  return guesses.ok ? ok({ secrets: secrets.value, guesses: guesses.value, language }) : guesses
}

const REDRAW_MS = 500

/** Keeps a line up to date on standard error while work goes on, if that is a terminal. */
async function withProgress<T>(line: () => string, work: () => Promise<T>): Promise<T> {
  if (!process.stderr.isTTY) return work()
  const draw = (text: string): boolean => process.stderr.write(`\r\x1b[K${text}`)
  const timer = setInterval(() => draw(line()), REDRAW_MS)
  try {
    return await work()
  } finally {
    clearInterval(timer)
    draw('')
  }
}
