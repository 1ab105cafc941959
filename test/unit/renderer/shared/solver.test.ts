import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { Solver } from '../../../../src/renderer/shared/solver/solver'

const puzzle = { rules: gameOf('colours-classic').rules, rows: [] }
let workers: FakeWorker[]

class FakeWorker {
  onmessage = (_: { data: unknown }) => {}
  postMessage = vi.fn()
  terminate = vi.fn()
  constructor() {
    workers.push(this)
  }
}

beforeEach(() => {
  workers = []
  vi.useFakeTimers()
  vi.stubGlobal('Worker', FakeWorker)
})
afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('a worker ends when idle, never while it works, and a new one takes over', async () => {
  const solver = new Solver()
  void solver.ask('count', puzzle)
  const first = workers[0]!
  first.onmessage({ data: 1 })
  vi.advanceTimersByTime(20_000)

  const slow = solver.ask('count', puzzle)
  vi.advanceTimersByTime(600_000)
  expect(first.terminate).not.toHaveBeenCalled()
  first.onmessage({ data: 2 })
  expect(await slow).toBe(2)

  vi.advanceTimersByTime(30_000)
  expect(first.terminate).toHaveBeenCalledOnce()
  const later = solver.ask('count', puzzle)
  workers[1]!.onmessage({ data: 3 })
  expect(await later).toBe(3)
})
