import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { PlayedRecord } from '../../core/stats/record'
import type { Progress } from '../disk/progress'
import type { History } from '../storage/history'

/** Moves are not kept in memory, so a board comes from the logs. In the order of the ids. */
export async function findPlayed(
  history: History,
  ids: string[],
  progress?: Progress,
): Promise<Reply<PlayedRecord[]>> {
  if (ids.length === 0) return ok([])
  const { rounds, entries } = await history.ledger()
  const lineIds = ids.map((id) =>
    rounds.has(id) ? id : (entries.find((it) => it.id === id)?.lineId ?? id),
  )
  const found = new Map<string, PlayedRecord>()
  const read = await history.read(
    (record) => record.kind === 'played' && found.set(record.id, record),
    progress,
    lineIds,
  )
  return read.ok ? ok(ids.flatMap((id) => found.get(id) ?? [])) : read
}
