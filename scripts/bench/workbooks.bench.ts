// What the awkward workbooks of test/cases cost: the time from the drop to the preview, and how far
// the memory of the main process, whose worker reads them, rises meanwhile.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, startApp } from '../setup/drive'
import { root } from '../setup/paths'
import { report } from './report'

const FILES = [
  'chartsheet.xlsx',
  'hidden.ods',
  'one-marked-row-long.ods',
  'far-empty-cell.xlsx',
  'far-cells-12-sheets.xlsx',
]
const LIMITS = { ms: 2000, megabytes: 300 }

const dropping = (name: string, bytes: Buffer): string => `new Promise((done) => {
  const dataTransfer = new DataTransfer()
  dataTransfer.items.add(new File([new Uint8Array([${bytes.join()}])], '${name}'))
  const began = performance.now()
  const look = () =>
    document.querySelector('[role=dialog] .card') ? done(performance.now() - began) : requestAnimationFrame(look)
  dispatchEvent(new DragEvent('drop', { dataTransfer }))
  look()
})`

const home = makeHome()
try {
  for (const name of FILES) {
    const { app, page } = await startApp(home, { args: ['--game', 'words-4'] })
    try {
      await page.locator('input[data-home]').waitFor()
      const peak = (): Promise<number> => app.evaluate(() => process.resourceUsage().maxRSS / 1000)
      const before = await peak()
      const bytes = readFileSync(join(root, 'test/cases/more-lists', name))
      const ms = Math.round(await page.evaluate<number>(dropping(name, bytes)))
      const after = await peak()
      report(
        `${name} is previewed in ${ms} ms (at most ${LIMITS.ms} ms); main's peak memory rises by ${Math.round(after - before)} MB to ${Math.round(after)} MB (by at most ${LIMITS.megabytes} MB)`,
        ms <= LIMITS.ms && after - before <= LIMITS.megabytes,
      )
    } finally {
      await app.close()
    }
  }
} finally {
  rmSync(home, { recursive: true, force: true })
}
