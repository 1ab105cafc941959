import { expect, test, vi } from 'vitest'
import { Stock } from '../../../src/renderer/features/train/stock'

const order = (level) => ({ game: 'puzzle-colours', level })

function stockWithWorker() {
  let jobs = []
  const solver = {
    ask: (_, { order }) => new Promise((resolve) => jobs.push({ order, resolve })),
    cancel: () => (jobs = []),
  }
  async function finish(level) {
    await vi.waitFor(() => expect(jobs.map(({ order }) => order.level)).toEqual([level]))
    jobs.shift().resolve({ level })
  }
  return { stock: new Stock(solver), finish }
}

test('what was made ahead is given without asking again, and only once', async () => {
  const { stock, finish } = stockWithWorker()
  stock.want([order(5), order(4)])
  await finish(5)
  await finish(4)
  expect(await stock.take(order(5))).toEqual({ level: 5 })
  const again = stock.take(order(5))
  await finish(5)
  expect(await again).toEqual({ level: 5 })
})

test('a puzzle that is needed now does not wait for one that may be', async () => {
  const { stock, finish } = stockWithWorker()
  stock.want([order(16)])
  const needed = stock.take(order(4))
  stock.want([order(15)])
  await finish(4)
  expect(await needed).toEqual({ level: 4 })
  await finish(15)
})
