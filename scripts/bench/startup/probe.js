// Loaded before the app, the same for Pinwise and for the empty window. It prints when a field
// has the focus and has been painted, what processor time that took, and later what memory the processes hold.
import { app, BrowserWindow } from 'electron'
import { readdirSync, readFileSync } from 'node:fs'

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

/** @param {Electron.ProcessMetric} metric Linux counts each thread to the nanosecond. */
function processorMsOf({ pid, cpu }) {
  if (process.platform !== 'linux') return (cpu.cumulativeCPUUsage ?? NaN) * 1000
  let ms = 0
  for (const thread of readdirSync(`/proc/${pid}/task`)) {
    try {
      ms += parseInt(readFileSync(`/proc/${pid}/task/${thread}/schedstat`, 'utf8')) / 1e6
    } catch {
      // The thread has just ended.
    }
  }
  return ms
}

app.once('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    const playableAt = await page.mainFrame.executeJavaScript(PLAYABLE)
    const processorMs = app.getAppMetrics().reduce((sum, metric) => sum + processorMsOf(metric), 0)
    await new Promise((done) => setTimeout(done, SETTLE_MS))
    const kilobytes = app.getAppMetrics().reduce((sum, metric) => sum + kilobytesOf(metric), 0)
    console.log(JSON.stringify({ playableAt, processorMs, kilobytes }))
    BrowserWindow.fromWebContents(page)?.close()
  })
})
