import { setImmediate } from 'node:timers/promises'

/** Hears how far a piece of work has come, from 0 to 1. */
export type Progress = (share: number) => void

export const NO_PROGRESS: Progress = () => {}

/** A step of a longer piece of work, which takes it from one share to another. */
export function stage(progress: Progress, from: number, to: number): Progress {
  return (share) => progress(from + share * (to - from))
}

const SLICE = 2000

/** Gives the items in slices, and between two lets the event loop answer the window. */
export async function* slicesOf<T>(
  items: readonly T[],
  progress = NO_PROGRESS,
): AsyncGenerator<T[]> {
  for (let start = 0; start < items.length; start += SLICE) {
    if (start > 0) await setImmediate()
    yield items.slice(start, start + SLICE)
    progress(Math.min(1, (start + SLICE) / items.length))
  }
}

export async function visitAll<T>(
  items: readonly T[],
  visit: (item: T) => void,
  progress?: Progress,
): Promise<void> {
  for await (const slice of slicesOf(items, progress)) for (const item of slice) visit(item)
}

/** Passes on only what a progress bar would show. */
export function inWholePercents(progress: Progress): Progress {
  let last = -1
  return (share) => {
    const percent = Math.floor(share * 100)
    if (percent !== last) progress(percent / 100)
    last = percent
  }
}
