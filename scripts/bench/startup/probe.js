// Loaded before the app, the same for Pinwise and for the empty window. It prints when a field
// has the focus and has been painted, and later what memory the processes hold.
import { app, BrowserWindow } from 'electron'
import { readFileSync } from 'node:fs'

const SETTLE_MS = Number(process.env.PROBE_SETTLE_MS)
const PLAYABLE = `new Promise((done) => {
  const painted = () => requestAnimationFrame(() => setTimeout(() => done(Date.now())))
  if (document.activeElement?.matches('input')) painted()
  else addEventListener('focusin', (event) => event.target.matches('input') && painted())
})`

/** @param {Electron.ProcessMetric} metric Proportional set size on Linux, else the working set. */
function kilobytesOf({ pid, memory }) {
  if (process.platform !== 'linux') return memory.workingSetSize
  return Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1])
}

app.once('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    const playableAt = await page.mainFrame.executeJavaScript(PLAYABLE)
    await new Promise((done) => setTimeout(done, SETTLE_MS))
    const kilobytes = app.getAppMetrics().reduce((sum, metric) => sum + kilobytesOf(metric), 0)
    console.log(JSON.stringify({ playableAt, kilobytes }))
    BrowserWindow.fromWebContents(page)?.close()
  })
})
