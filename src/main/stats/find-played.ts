import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { GameRecord, PlayedRecord } from '../../core/stats/record'
import type { History } from '../storage/history'
import { scanTail } from '../storage/history-scan'
import type { Progress } from './progress'

/** Moves are not kept in memory, so a board comes from the history. */
export async function findPlayed(
  history: History,
  id: string,
  progress: Progress,
): Promise<Reply<PlayedRecord>> {
  // Searching the text is several times faster than reading it, but misses a game not yet written.
  const searched = await scanTail(history.file.path, 0, history.file.bytes, [id]).catch(() => null)
  let found: GameRecord | undefined = searched?.found[0]
  if (!found) {
    const read = await history.read(
      (record) => (found = record.id === id ? record : found),
      progress,
    )
    if (!read.ok) return read
  }
  return found?.kind === 'played' ? ok(found) : fail({ key: 'stats.past.gone' })
}

/** Those of the games that have been written, in the order of their ids. */
export async function findAllPlayed(history: History, ids: string[]): Promise<PlayedRecord[]> {
  if (ids.length === 0) return []
  const searched = await scanTail(history.file.path, 0, history.file.bytes, ids).catch(() => null)
  const played = searched?.found.filter((record) => record.kind === 'played') ?? []
  return ids.flatMap((id) => played.find((record) => record.id === id) ?? [])
}
