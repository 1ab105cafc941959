// How the open window behaves: the cost of a key press, of doing nothing, and of 500 games.
import type { Page } from '@playwright/test'
import { rmSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { makeHome, startApp, type RunningApp } from '../setup/drive'
import { median, report } from './report'

const FRAME_MS = 1000 / 60
const PRESSES = 60
const IDLE_MS = 10_000
const WARM_UP_GAMES = 100
const GAMES = 500

const home = makeHome()

async function open(secrets: string[]): Promise<RunningApp> {
  const running = await startApp(home, { args: ['--secret', secrets.join()] })
  await running.page.locator('input:focus').waitFor()
  return running
}

/** From the key's own time stamp until the next frame has been laid out and painted. */
async function keyTimes(page: Page): Promise<number[]> {
  const times: number[] = []
  for (let press = 0; press < PRESSES; press++) {
    await page.evaluate(`window.painted = new Promise((done) => addEventListener('keydown', (key) =>
      requestAnimationFrame(() => {
        const afterPaint = new MessageChannel()
        afterPaint.port1.onmessage = () => done(performance.now() - key.timeStamp)
        afterPaint.port2.postMessage(0)
      }), { once: true, capture: true })), 0`)
    await page.keyboard.press(press % 2 === 0 ? 'a' : 'Backspace')
    times.push(await page.evaluate<number>('window.painted'))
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
    const ms = median(await keyTimes(page))
    const line = `key press to paint on row ${row}: ${(ms / FRAME_MS).toFixed(2)} frames`
    report(`${line} (${ms.toFixed(1)} ms; at most 1 frame at 60 Hz)`, ms <= FRAME_MS)
  }

  const cpuSeconds = (): Promise<number> =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? NaN), 0),
    )
  await pause(IDLE_MS)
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
    for (let game = 0; game < games; game++) await page.keyboard.type('wine\nthis\n\n')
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
