// From Enter on a result to the next puzzle's paint, as a player solves their way up to level 20.
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { GUEST } from '../../src/core/basics/players'
import { LESSON_IDS } from '../../src/core/lessons/lessons'
import { makeHome, startApp } from '../setup/drive'
import { textIn, writeLog } from '../setup/logs'
import { median, report } from './report'

/** Far less than anyone needs for a puzzle of these levels. */
const THINKING_MS = 12_000
const PUZZLES = 11
const LIMIT_MS = 200
const RESULT = '[aria-labelledby="result-title"]'

const WATCH = `globalThis.painted = new Promise((done) => {
  const onKey = ({ timeStamp }) => {
    const look = () => document.querySelector('${RESULT}')
      ? requestAnimationFrame(look)
      : setTimeout(() => done(performance.now() - timeStamp))
    look()
  }
  addEventListener('keydown', onKey, { once: true, capture: true })
}); undefined`

const home = makeHome()
try {
  const dataDir = join(home, 'data')
  const stamp = { date: '2026-01-01', time: '12:00:00', offset: 0, playerId: GUEST.id }
  writeLog(
    dataDir,
    LESSON_IDS.map((id) => ({ kind: 'settled', id, ...stamp, settled: { lesson: { id } } })),
  )
  const { app, page } = await startApp(home, { dataDir, args: ['--train'] })
  const times: number[] = []
  while (times.length < PUZZLES) {
    await pause(THINKING_MS)
    const [, secret] = /"kind":"training".*?"secret":"(\d+)"/s.exec(textIn(dataDir, 'state.json'))!
    await page.keyboard.type(`${secret}\n`)
    const onward = await page.locator(`${RESULT} [data-home]`).innerText()
    // A result ignores Enter at first.
    await pause(1000)
    await page.evaluate(WATCH)
    // The day's end leads to the progress page, and a second Enter on from there.
    if (onward !== 'Next') {
      await page.locator(`${RESULT} [data-home]`).click()
      await page.locator('[data-autofocus]:focus').waitFor()
    }
    await page.keyboard.press('Enter')
    times.push(await page.evaluate<number>('globalThis.painted'))
  }
  const slowest = Math.max(...times)
  report(
    `the next puzzle, up to ${/level \d+/.exec(await page.locator('h1').innerText())?.[0]}: painted after ${median(times).toFixed(0)} ms ` +
      `at the median, and ${slowest.toFixed(0)} ms at worst (at most ${LIMIT_MS} ms)`,
    slowest <= LIMIT_MS,
  )
  await app.close()
} finally {
  rmSync(home, { recursive: true, force: true })
}
