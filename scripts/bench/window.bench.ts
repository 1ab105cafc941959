// How the open window behaves: the cost of a key press, of doing nothing, and of 500 games.
import type { Page } from '@playwright/test'
import { rmSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { makeHome, startApp, type RunningApp } from '../setup/drive'
import { median, report } from './report'

const FRAME_MS = 1000 / 60
const PRESSES = 60
const IDLE_MS = 10_000
/** Until then the heap grows by compiled code, and by Chromium's bounded timing buffers. */
const WARM_UP_GAMES = 200
const GAMES = 500

const home = makeHome()

async function open(secrets: string[]): Promise<RunningApp> {
  const running = await startApp(home, { args: ['--secret', secrets.join()] })
  await running.page.locator('input:focus').waitFor()
  return running
}

/**
 * `total` runs from the key's own time stamp until the next frame is painted. `work` leaves out the
 * wait for the display's next frame: if it fits in a frame, the key shows in the first one it can.
 */
const NEXT_KEY = `window.painted = new Promise((done) => addEventListener('keydown', (key) => {
  const handled = performance.now()
  requestAnimationFrame(() => {
    const waited = performance.now() - handled
    const afterPaint = new MessageChannel()
    afterPaint.port1.onmessage = () => {
      const total = performance.now() - key.timeStamp
      done({ total, work: total - waited })
    }
    afterPaint.port2.postMessage(0)
  })
}, { once: true })), 0`

async function keyTimes(page: Page): Promise<{ total: number; work: number }[]> {
  const times: { total: number; work: number }[] = []
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(NEXT_KEY)
    await page.keyboard.press(press % 2 === 0 ? 'a' : 'Backspace')
    times.push(await page.evaluate('window.painted'))
    // A quick typist's pace, and no multiple of a frame.
    await pause(110 + (press % 17))
  }
  return times
}

async function typingAndIdling(): Promise<void> {
  const { app, page } = await open(['THIS'])
  for (const row of [1, 200]) {
    while ((await page.locator('[data-row]').count()) < row - 1) await page.keyboard.type('wine\n')
    await pause(2000)
    const times = await keyTimes(page)
    const work = times.map(({ work }) => work).sort((a, b) => a - b)
    const slow = work[Math.floor(PRESSES * 0.95)] ?? NaN
    report(
      `a key on row ${row}: ${(slow / FRAME_MS).toFixed(2)} frames of work at the 95th percentile ` +
        `(median ${median(work).toFixed(1)} ms, or ${median(times.map(({ total }) => total)).toFixed(1)} ms ` +
        `with the wait for the display; at most 1 frame at 60 Hz)`,
      slow <= FRAME_MS,
    )
  }

  const cpuSeconds = (): Promise<number> =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? NaN), 0),
    )
  // The garbage of 200 rows is collected first.
  await pause(3 * IDLE_MS)
  const before = await cpuSeconds()
  await pause(IDLE_MS)
  const percent = (((await cpuSeconds()) - before) / (IDLE_MS / 1000)) * 100
  report(`an idle window: ${percent.toFixed(2)}% of one core (at most 1%)`, percent <= 1)
  await app.close()
}

/** What is still held after a garbage collection, in the page and in main. */
async function held({ app, page }: RunningApp): Promise<Record<string, number>> {
  const tools = await page.context().newCDPSession(page)
  await tools.send('HeapProfiler.collectGarbage')
  const { usedSize } = await tools.send('Runtime.getHeapUsage')
  const { nodes } = await tools.send('Memory.getDOMCounters')
  await tools.detach()
  const main = await app.evaluate(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('node:vm').runInNewContext('gc()')
    return process.memoryUsage().heapUsed
  })
  return {
    'heap of the page, kB': usedSize / 1024,
    'DOM nodes': nodes,
    'heap of main, kB': main / 1024,
  }
}

async function manyGames(): Promise<void> {
  const running = await open(Array<string>(WARM_UP_GAMES + GAMES + 1).fill('THIS'))
  const { page } = running
  const playAndMeasure = async (games: number): Promise<Record<string, number>> => {
    for (let game = 0; game < games; game++) await page.keyboard.type('this\n\n')
    await pause(5000)
    return held(running)
  }
  const before = await playAndMeasure(WARM_UP_GAMES)
  const after = await playAndMeasure(GAMES)
  await page.keyboard.type('this\n')
  await page.getByText(`${WARM_UP_GAMES + GAMES + 1}st game`).waitFor()
  for (const [what, now] of Object.entries(after)) {
    const earlier = before[what] ?? NaN
    const figures = `${now.toFixed(0)} against ${earlier.toFixed(0)}; at most 1.1×`
    const ratio = now / earlier
    report(`${what}, after ${GAMES} more games: ${ratio.toFixed(2)}× (${figures})`, ratio <= 1.1)
  }
  await running.app.close()
}

try {
  await typingAndIdling()
  await manyGames()
} finally {
  rmSync(home, { recursive: true, force: true })
}
