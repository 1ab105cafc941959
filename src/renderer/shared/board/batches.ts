import type { Row } from '../../../core/game/round'

/** Rows are drawn in batches, so that a key on row 200 costs little more than on row 20. */
export const BATCH = 10

interface Batch {
  first: number
  rows: readonly Row[]
  /** More than a batch of rows has been played since. */
  old: boolean
}

/** An old batch whose rows have not changed stays the same object, and so is not drawn again. */
export function batcher(): (rows: readonly Row[]) => Batch[] {
  let batches: Batch[] = []
  return (rows) => {
    batches = Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, index) => {
      const first = index * BATCH
      const old = first + 2 * BATCH < rows.length
      const known = batches[index]
      const stands = old && known?.old && known.rows.every((row, at) => row === rows[first + at])
      return stands ? known : { first, rows: rows.slice(first, first + BATCH), old }
    })
    return batches
  }
}
