import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import type { WorkbookSheet } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail } from '../../core/basics/result'
// Bundled by itself, so that only the worker ever loads the library.
import workerPath from './workbook-worker?modulePath'

/** A few bytes can stand for millions of cells. */
const LIMITS = { megabytes: 256, seconds: 20 }

/** Reads the visible sheets of an .xlsx or .ods file, while the window goes on answering. */
export async function readWorkbook(
  file: string,
  bytes: Uint8Array,
  limits = LIMITS,
): Promise<Reply<WorkbookSheet[]>> {
  const worker = new Worker(workerPath, {
    workerData: { file, bytes },
    resourceLimits: { maxOldGenerationSizeMb: limits.megabytes },
  })
  // It may still run out of memory after its time is up.
  worker.on('error', () => {})
  try {
    const signal = AbortSignal.timeout(limits.seconds * 1000)
    return (await once(worker, 'message', { signal }))[0] as Reply<WorkbookSheet[]>
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException
    const costly = code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY'
    const key = costly ? 'import.fault.costly' : 'lists.fault.workbook'
    return fail({ key, values: { file, ...limits } })
  } finally {
    await worker.terminate()
  }
}
