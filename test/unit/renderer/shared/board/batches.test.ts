import { expect, test } from 'vitest'
import { batcher } from '../../../../../src/renderer/shared/board/batches'

const rows = Array.from({ length: 45 }, (_, index) => ({ guess: `${index}`, clue: 'low' }))

test('every row is in one batch, in order, as a round grows', () => {
  const inBatches = batcher()
  let batches
  for (let count = 0; count <= rows.length; count++) {
    batches = inBatches(rows.slice(0, count))
    expect(batches.flatMap((batch) => batch.rows)).toEqual(rows.slice(0, count))
  }
  expect(batches.map(({ first }) => first)).toEqual([0, 10, 20, 30, 40])
  expect(batches.map(({ old }) => old)).toEqual([true, true, true, false, false])
})

test('an old batch is kept until one of its rows changes, or the later rows are taken back', () => {
  const kept = (now) => {
    const inBatches = batcher()
    const before = inBatches(rows)
    return inBatches(now).map((batch, index) => batch === before[index])
  }
  expect(kept([...rows, rows[0]])).toEqual([true, true, true, false, false])
  expect(kept(rows.with(14, rows[0]))).toEqual([true, false, true, false, false])
  expect(kept(rows.slice(0, 25))).toEqual([true, false, false])
})
