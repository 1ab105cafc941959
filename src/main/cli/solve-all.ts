import { on } from 'node:events'
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import type { Code } from '../../core/game/clue'
import { computerGuess } from '../../core/solver/computer'
import type { Position } from '../../core/solver/position'
import { branch, inOrder } from '../../core/solver/tree'
import type { Batch } from './solve-worker'
// Bundled by itself: as a second entry, it would join the code that loads at every start.
import workerPath from './solve-worker?modulePath'

/** The largest part is about a quarter of the work, so that more would only wait for it. */
const MOST_WORKERS = 4

/** Plays every secret. The cores share out the clues that the first guess can get. */
export async function solveAll(
  start: Position,
  onPlayed: (secrets: number) => void,
): Promise<Code[][]> {
  if (start.possible.count === 0) return []
  const { won: plays, next: waiting } = branch(start, computerGuess(start))
  onPlayed(plays.length)

  async function work(): Promise<void> {
    const worker = new Worker(workerPath)
    worker.postMessage(waiting.shift())
    for await (const [batch] of on(worker, 'message') as AsyncIterable<[Batch]>) {
      plays.push(...batch.plays)
      onPlayed(batch.plays.length)
      if (!batch.last) continue
      if (waiting.length === 0) break
      worker.postMessage(waiting.shift())
    }
    await worker.terminate()
  }

  const workers = Math.min(MOST_WORKERS, availableParallelism(), waiting.length)
  await Promise.all(Array.from({ length: workers }, work))
  return inOrder(start, plays)
}
