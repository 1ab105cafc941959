// How long a class's results take to open, from dropping the pupils' files to the painted table,
// and how far memory rises meanwhile.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { MAX_CLASS_FILES, MAX_CLASS_WORDS } from '../../src/core/class/file-ending'
import type { GivenAnswer, Results } from '../../src/core/class/files'
import { seededRandom } from '../../src/core/game/random'
import { makeHome, startApp } from '../setup/drive'
import { root } from '../setup/paths'
import { median, report } from './report'

const CLASSES = [
  { pupils: 35, words: 200, ms: 1000 },
  { pupils: MAX_CLASS_FILES, words: MAX_CLASS_WORDS, ms: 2000 },
]
const MEGABYTES = 500
const RUNS = 3

/** Every pupil has finished. One word in ten had to be shown, and one in five was misspelt. */
function writeClass(folder: string, pupils: number, words: number): string[] {
  const path = join(root, 'wordlists/fr/descriptions.json')
  const shipped = JSON.parse(readFileSync(path, 'utf8')).words as Record<string, [string]>
  const entries = Object.values(shipped)
    .slice(0, words)
    .map(([written]) => ({ written, meaning: `meaning of ${written}` }))
  const draw = seededRandom(1)
  const answerTo = ({ written }: { written: string }, at: number): GivenAnswer => {
    const kind = draw(10)
    if (kind > 2) return [at, 'right', '2026-03-10']
    return [at, kind ? 'found' : 'shown', '2026-03-10', written.slice(1 + draw(3)) + 'e']
  }
  return Array.from({ length: pupils }, (_, index) => {
    const results: Results = {
      ...{ kind: 'results', id: 'list', name: 'Year 7', language: 'fr', entries },
      pupil: { id: `p${index}`, name: `Pupil ${index + 1}` },
      saved: '2026-03-10T09:00:00.000Z',
      answers: entries.map(answerTo),
    }
    const file = join(folder, `${index}.pinwise`)
    writeFileSync(file, JSON.stringify({ format: 3, ...results }))
    return file
  })
}

/** The files come from the disk through an input, as dropped ones do. */
const CHOOSER = `document.body.append(Object.assign(document.createElement('input'), { type: 'file', multiple: true, hidden: true, id: 'files' }))`
const DROPPING = `new Promise((done) => {
  const dataTransfer = new DataTransfer()
  for (const file of document.querySelector('#files').files) dataTransfer.items.add(file)
  const began = performance.now()
  const look = () =>
    document.querySelector('tbody td')
      ? setTimeout(() => done(performance.now() - began))
      : requestAnimationFrame(look)
  dispatchEvent(new DragEvent('drop', { dataTransfer }))
  look()
})`

interface Opening {
  ms: number
  /** Of all processes, which changes less on a busy machine. */
  cpu: number
  /** The peaks of the main process and the window's, added up, and their rise. */
  peak: number
  rise: number
}

/** In a new window, which has loaded none of the class's code yet. */
async function open(home: string, files: string[]): Promise<Opening> {
  const { app, page } = await startApp(home, { args: ['--game', 'words-4'] })
  const usage = (): Promise<{ cpu: number; peak: number }> =>
    app.evaluate(({ app }) => {
      const total = { cpu: 0, peak: 0 }
      for (const { cpu, memory, type } of app.getAppMetrics()) {
        total.cpu += (cpu.cumulativeCPUUsage ?? 0) * 1000
        if (type === 'Browser' || type === 'Tab') total.peak += memory.peakWorkingSetSize / 1000
      }
      return total
    })
  try {
    await page.locator('input[data-home]').waitFor()
    await page.evaluate(CHOOSER)
    await page.locator('#files').setInputFiles(files)
    const before = await usage()
    const ms = await page.evaluate<number>(DROPPING)
    const { cpu, peak } = await usage()
    return { ms, cpu: cpu - before.cpu, peak, rise: peak - before.peak }
  } finally {
    await app.close()
  }
}

const home = makeHome()
try {
  for (const { pupils, words, ms } of CLASSES) {
    const files = writeClass(home, pupils, words)
    const runs: Opening[] = []
    while (runs.length < RUNS) runs.push(await open(home, files))
    const of = (part: keyof Opening): number => Math.round(median(runs.map((run) => run[part])))
    report(
      `${pupils} pupils with ${words} words are in view in ${of('ms')} ms (at most ${ms} ms), for ${of('cpu')} ms of processor time; peak memory rises by ${of('rise')} MB to ${of('peak')} MB (at most ${MEGABYTES} MB)`,
      of('ms') <= ms && of('peak') <= MEGABYTES,
    )
  }
} finally {
  rmSync(home, { recursive: true, force: true })
}
