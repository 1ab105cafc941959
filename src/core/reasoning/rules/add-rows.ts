import { lacks } from '../known'
import { outside } from '../outside'
import type { Position, Tally } from '../position'
import type { Finding, Reason, Rule } from '../step'

/** Two rows share no symbol, so their pins add up, and the rest of the secret is in neither. */
export const addRows: Rule = {
  name: 'addRows',
  tier: 3,
  find(position) {
    const earning = position.pins.filter(({ pins }) => pins > 0)
    return earning.flatMap((one, index) =>
      earning.slice(index + 1).flatMap((two) => add(position, one, two) ?? []),
    )
  },
}

function add(position: Position, one: Tally, two: Tally): Finding | null {
  const count = one.pins + two.pins
  const limit = position.rules.length - count
  const isShared = ({ symbol }: { symbol: string }): boolean => two.guess.includes(symbol)
  if (limit < 0 || one.sure.some(isShared) || one.open.some(isShared)) return null
  const found = outside(position, one.guess + two.guess, limit)
  if (!found) return null

  const symbols = new Set(one.gone.filter(isShared).map(({ symbol }) => symbol))
  const those = [...symbols].map((symbol) => ({ symbol, times: 1 }))
  const rest: Reason[] =
    limit === 0
      ? [{ key: 'reason.wholeSecret' }]
      : [
          { key: 'reason.missingFromBoth', limit },
          { key: `reason.missing.${found.kind}`, these: found.these },
        ]
  return {
    rows: [one.row, two.row],
    given: [...found.given, ...those.map(lacks)],
    facts: found.facts,
    because: [{ key: 'reason.add', row: one.row, other: two.row, those, count }, ...rest],
  }
}
