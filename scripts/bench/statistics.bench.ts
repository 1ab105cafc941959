// How long the statistics take to open with a long history, and how import and export grow with it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, runApp, startApp } from '../setup/drive'
import { writeLog } from '../setup/logs'
import { median, report } from './report'
import { makeHistory } from './statistics/history'

const [FEW, MANY] = [10_000, 100_000]
const RUNS = 3
const OPEN_MS = 1000
/** A game may cost this much more in the long history than in the short one. */
const GROWTH = 1.25

const home = makeHome()

function dataFolder(games: number, name = `games-${games}`): string {
  const folder = join(home, name)
  writeLog(folder, makeHistory(games, 2000))
  return folder
}

/** From F4 until the figures are painted, and the longest that main leaves a question unanswered. */
const OPENING = `new Promise((done) => {
  const began = performance.now()
  let longestWait = 0
  const ask = async () => {
    const asked = performance.now()
    await pinwise.readClipboard()
    longestWait = Math.max(longestWait, performance.now() - asked)
    setTimeout(ask, 25)
  }
  const look = () =>
    document.querySelector('[role="tabpanel"] table')
      ? setTimeout(() => done({ ms: performance.now() - began, longestWait }))
      : requestAnimationFrame(look)
  dispatchEvent(new KeyboardEvent('keydown', { key: 'F4', code: 'F4' }))
  ask()
  look()
})`

interface Opening {
  ms: number
  longestWait: number
  /** Of main, which changes less on a busy machine. */
  cpuMs: number
}

/** In a new process that has read nothing yet, as soon as its board is playable. */
async function open(dataDir: string): Promise<Opening> {
  const { app, page } = await startApp(home, { dataDir, args: ['--game', 'words-4'] })
  const cpu = (): Promise<number> =>
    app.evaluate(() => (process.cpuUsage().user + process.cpuUsage().system) / 1000)
  try {
    await page.locator('input[data-home]').waitFor()
    const before = await cpu()
    const opened = await page.evaluate<Omit<Opening, 'cpuMs'>>(OPENING)
    return { ...opened, cpuMs: (await cpu()) - before }
  } finally {
    await app.close()
  }
}

async function opening(dataDir: string, bare: string): Promise<void> {
  const describe = (runs: Opening[]): string => {
    const [ms, cpuMs, wait] = (['ms', 'cpuMs', 'longestWait'] as const).map((part) =>
      median(runs.map((run) => run[part])).toFixed(0),
    )
    return `${ms} ms (main: ${cpuMs} ms of processor time, longest wait ${wait} ms)`
  }
  console.log(`       once, for a history without its cache: ${describe([await open(bare)])}`)
  const runs: Opening[] = []
  while (runs.length < RUNS) runs.push(await open(dataDir))
  const met = median(runs.map(({ ms }) => ms)) <= OPEN_MS
  report(`statistics open with ${MANY} games: ${describe(runs)}; at most ${OPEN_MS} ms`, met)
}

async function time(dataDir: string, ...args: string[]): Promise<number> {
  const began = performance.now()
  const { code, stderr } = await runApp(home, { dataDir, args })
  if (code !== 0) throw new Error(stderr)
  return performance.now() - began
}

async function transfer(dataDir: string): Promise<{ export: number; import: number }> {
  const [file, again] = [`${dataDir}.csv`, `${dataDir}-again.csv`]
  const [exports, imports]: [number[], number[]] = [[], []]
  for (let run = 0; run < RUNS; run++) {
    exports.push(await time(dataDir, '--export-csv', file))
    imports.push(await time(`${dataDir}-copy-${run}`, '--import-csv', file))
  }
  await time(`${dataDir}-copy-0`, '--export-csv', again)
  if (!readFileSync(file).equals(readFileSync(again)))
    throw new Error('The round trip changed the file')
  return { export: median(exports), import: median(imports) }
}

/** Each game has a player of its own. */
async function players(count: number): Promise<number> {
  const file = join(home, `players-${count}.csv`)
  const lineOf = (number: number): string =>
    `g${number},2026-01-01,10:00,P${number},words-4,won,3,,`
  const lines = Array.from({ length: count }, (_, number) => lineOf(number))
  writeFileSync(
    file,
    ['id,date,time,player,game,result,guesses,score,seconds', ...lines].join('\n'),
  )
  return time(`${file}-data`, '--import-csv', file)
}

try {
  const many = dataFolder(MANY)
  const [none, short, long] = [
    await transfer(dataFolder(0)),
    await transfer(dataFolder(FEW)),
    await transfer(many),
  ]
  await opening(`${many}-copy-1`, dataFolder(MANY, 'bare'))
  const costs = {
    'export, cost per game': [none.export, short.export, long.export],
    'import, cost per game': [none.import, short.import, long.import],
    'import, cost per new player': [await players(0), await players(FEW), await players(MANY)],
  } as const
  for (const [what, [start, ...times]] of Object.entries(costs)) {
    // Starting the program is left out, since it would hide a cost that grows too fast.
    const [few, all] = [times[0] - start, times[1] - start]
    const growth = all / MANY / (few / FEW)
    const figures = `${few.toFixed(0)} ms for ${FEW}, ${all.toFixed(0)} ms for ${MANY}`
    report(`${what}: ${growth.toFixed(2)}× (${figures}; at most ${GROWTH}×)`, growth <= GROWTH)
  }
} finally {
  rmSync(home, { recursive: true, force: true })
}
