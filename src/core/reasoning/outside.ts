import type { Code } from '../game/clue'
import { copiesBetween, has, lacks, timesIn, type Copy } from './known'
import type { Position } from './position'
import type { Finding } from './step'

/** `taken`: these are known to be the ones. `needed`: no others are left to be. */
interface Outside extends Pick<Finding, 'given' | 'facts'> {
  kind: 'taken' | 'needed'
  these: Copy[]
}

/** What follows if the secret has exactly `count` symbols beyond those that it shares with a code. */
export function outside({ rules, known }: Position, code: Code, count: number): Outside | null {
  let [sure, possible] = [0, 0]
  for (const symbol of rules.alphabet) {
    const times = timesIn(code, symbol)
    sure += Math.max(0, known.min(symbol) - times)
    possible += Math.max(0, known.max(symbol) - times)
  }
  if (sure === possible || (sure !== count && possible !== count)) return null

  const kind = sure === count ? 'taken' : 'needed'
  const these: Copy[] = []
  const others: Copy[] = []
  for (const symbol of rules.alphabet) {
    const times = timesIn(code, symbol)
    const bound = kind === 'taken' ? known.min(symbol) : known.max(symbol)
    these.push(...copiesBetween(symbol, times, bound))
    others.push({ symbol, times: Math.max(times, bound) + 1 })
  }
  return kind === 'taken'
    ? { kind, these, given: these.map(has), facts: others.map(lacks) }
    : { kind, these, given: others.map(lacks), facts: these.map(has) }
}
