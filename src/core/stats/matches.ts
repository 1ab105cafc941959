import type { Facts } from '../game/facts'

interface MatchRecord {
  won: number
  lost: number
}

/** How a player has done against each opponent, by the opponent's id. */
export function matchRecords(
  { match, oldMatches }: Pick<Facts, 'match' | 'oldMatches'>,
  playerId: string,
): Record<string, MatchRecord> {
  const records: Record<string, MatchRecord> = {}
  for (const { opponent, won, lost } of oldMatches.map(({ value }) => value)) {
    records[opponent] = { won, lost }
  }
  const bySeries = new Map(match.toReversed().map(({ value }) => [value.series, value]))
  for (const { winner, loser } of bySeries.values()) {
    const record = (records[winner === playerId ? loser : winner] ??= { won: 0, lost: 0 })
    record[winner === playerId ? 'won' : 'lost']++
  }
  return records
}
