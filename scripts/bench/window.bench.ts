// How the open window behaves: the cost of a key press, of doing nothing, and of 500 games.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { makeHome, startApp, type RunningApp } from '../setup/drive'
import { median, report } from './report'
import { timeKeys, type KeyTime } from './window/key-times'

const FRAME_MS = 1000 / 60
/** None of them is in THIS. */
const MISSES = 'bcdefgjklmnopqruvwyz'
const ROWS = 30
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

function reportKeys(what: string, times: KeyTime[], frames = 1): void {
  const painted = times.map((time) => time.painted).sort((a, b) => a - b)
  const slow = painted[Math.ceil(painted.length * 0.95) - 1] ?? NaN
  const shown = median(times.map((time) => time.shown))
  report(
    `${what}: painted in ${(slow / FRAME_MS).toFixed(2)} frames at the 95th percentile ` +
      `(${slow.toFixed(1)} ms; median ${median(painted).toFixed(1)} ms, ` +
      `on the display after ${shown.toFixed(1)} ms; at most ${frames} at 60 Hz)`,
    slow <= frames * FRAME_MS,
  )
}

/** Two letters that make each row's guess a new one, as a repeat would be held back. */
function endingOf(row: number): string[] {
  return [row % MISSES.length, Math.floor(row / MISSES.length)].map((at) => MISSES.charAt(at))
}

/** The longest that the page is busy while the first key's sound opens the device. */
async function firstSound(): Promise<void> {
  const { app, page } = await open(['THIS'])
  await pause(2000)
  const watch = `new Promise((done) => {
    let [last, longest] = [0, 0]
    const beat = () => {
      const now = performance.now()
      longest = Math.max(longest, now - last)
      last = now
    }
    const begin = () => {
      last = performance.now()
      setInterval(beat, 1)
      setTimeout(() => done(longest), 1000)
    }
    addEventListener('keydown', () => requestAnimationFrame(() => setTimeout(begin)), true)
  })`
  const [ms] = await Promise.all([
    page.evaluate<number>(watch),
    pause(200).then(() => page.keyboard.press('t')),
  ])
  report(`the first sound holds the page for ${ms.toFixed(1)} ms (under a frame)`, ms < FRAME_MS)
  await app.close()
}

async function typingAndIdling(): Promise<void> {
  const running = await open(['THIS'])
  const { app, page } = running
  for (const row of [1, 200]) {
    // A game of 200 rows is rare, and its Enter scrolls a long board.
    const enterFrames = row === 1 ? 1 : 2
    for (let next = (await page.locator('[data-row]').count()) + 1; next < row; next++) {
      await page.keyboard.type(`hi${endingOf(next).join('')}\n`)
    }
    await pause(2000)
    // H and I earn two pins, whose drop is still under way when the next row begins.
    const keys = Array.from({ length: ROWS }, (_, more) => [
      'h',
      'i',
      'x',
      'Backspace',
      ...endingOf(row + more),
      'Enter',
    ]).flat()
    const times = await timeKeys(running, keys, join(home, 'trace.json'))
    await page.locator(`[data-row="${row + ROWS - 2}"]`).waitFor()
    const isEnter = ({ key }: KeyTime): boolean => key === 'Enter'
    reportKeys(
      `a letter or Backspace from row ${row}`,
      times.filter((time) => !isEnter(time)),
    )
    reportKeys(`Enter from row ${row}`, times.filter(isEnter), enterFrames)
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
    for (let game = 0; game < games; game++) await page.keyboard.type('this\n ')
    await pause(5000)
    return held(running)
  }
  const before = await playAndMeasure(WARM_UP_GAMES)
  const after = await playAndMeasure(GAMES)
  await page.keyboard.type('this\n')
  await page.getByText(`${WARM_UP_GAMES + GAMES + 1}st game`).waitFor({ state: 'attached' })
  for (const [what, now] of Object.entries(after)) {
    const earlier = before[what] ?? NaN
    const figures = `${now.toFixed(0)} against ${earlier.toFixed(0)}; at most 1.1×`
    const ratio = now / earlier
    report(`${what}, after ${GAMES} more games: ${ratio.toFixed(2)}× (${figures})`, ratio <= 1.1)
  }
  await running.app.close()
}

try {
  await firstSound()
  await typingAndIdling()
  await manyGames()
} finally {
  rmSync(home, { recursive: true, force: true })
}
