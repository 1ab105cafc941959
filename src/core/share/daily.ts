import { FIRST_DATE } from '../calendar/dates'
import type { Code } from '../game/clue'
import { checkSecret, type Rules } from '../game/rules'
import { rulesOf, type Setup } from '../game/setup'
import { dayOf } from '../stats/days'
import { scramble } from './scramble'

const FIRST_DAY = dayOf(FIRST_DATE)

/**
 * The secret of a local date such as `2026-12-25`. None returns until all have had their day.
 * `dailyWords` is the language's frozen list, in its own order; other games ignore it.
 */
export function dailySecret(setup: Setup, date: string, dailyWords: readonly string[]): Code {
  const rules = rulesOf(setup)
  const secrets = rules.symbols === 'letters' ? dailyWords : shuffledSecrets(rules)
  const secret = secrets.at((dayOf(date) - FIRST_DAY) % secrets.length)
  if (secret === undefined) throw new Error(`No daily secrets for ${setup.game}`)
  return secret
}

/** Each secret is ranked by its own digits, so the order hangs on no library and no table. */
function shuffledSecrets(rules: Rules): Code[] {
  if (rules.kind === 'range') return []
  const ranked: { secret: Code; rank: number }[] = []
  for (let number = 0; number < 10 ** rules.length; number++) {
    const secret = String(number).padStart(rules.length, '0')
    if (checkSecret(rules, secret).ok) ranked.push({ secret, rank: scramble(number) })
  }
  return ranked.sort((a, b) => a.rank - b.rank).map(({ secret }) => secret)
}
