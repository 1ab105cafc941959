// Time to a playable board and memory, beside an empty window and with a long history, and what
// finishing a game costs. Runs take turns, so that a busy machine slows all of them alike.
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { PlayedRecord } from '../../src/core/stats/record'
import { makeLine } from '../../src/main/storage/history-lines'
import { makeHome, privateEnv, runToEnd, startApp } from '../setup/drive'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { root } from '../setup/paths'
import { mean, median, report } from './report'
import { writeEmptyApp } from './startup/empty-window'

/** One start can take half as long again as the next, so the time needs many. Memory is steady. */
const STARTS = Number(process.env.BENCH_STARTS ?? 61)
const WEIGHED_STARTS = 5
const FINISHES = 15
const MANY = 100_000
/** Long enough for the check of the history, which follows the start. */
const SETTLE_MS = 3000

const home = makeHome()

/** By means: start times spread evenly over a wide range, in which a median wanders. */
function compare(what: string, unit: string, ours: number[], base: number[], most: number): void {
  const ratio = mean(ours) / mean(base)
  const byMedians = (median(ours) / median(base)).toFixed(2)
  const figures = `${mean(ours).toFixed(0)} against ${mean(base).toFixed(0)} ${unit}, ${byMedians}× by medians`
  report(`${what}: ${ratio.toFixed(2)}× (${figures}; at most ${most}×)`, ratio <= most)
}

function dataFolder(games: number): string {
  const folder = join(home, `games-${games}`)
  const moves = ['WINE', 'PENS', 'THEM', 'THIN', 'THIS'].map((code) => ({
    type: 'guess' as const,
    code,
  }))
  const recordOf = (number: number): PlayedRecord => ({
    kind: 'played',
    mode: { kind: 'solo' },
    id: `bench-${number}`,
    playerId: 'guest',
    playerName: '',
    date: new Date(Date.UTC(2020, 0, 1 + number / 50)).toISOString().slice(0, 10),
    time: '18:30:05',
    offset: 0,
    seconds: 60,
    round: { setup: { game: 'words-4', language: 'en' }, secret: 'THIS', origin: 'drawn', moves },
  })
  mkdirSync(folder)
  const lines = Array.from({ length: games }, (_, number) => makeLine(recordOf(number)))
  writeFileSync(join(folder, 'history.jsonl'), lines.join(''))
  return folder
}

/** With no debugger attached, whose own start would hide the difference. */
async function start(args: string[], settleMs: number): Promise<{ ms: number; megabytes: number }> {
  const probe = join(import.meta.dirname, 'startup/probe.js')
  const env = privateEnv(home, { PROBE_SETTLE_MS: String(settleMs) })
  const all = ['-r', probe, ...args, ...sandboxFlags()]
  const began = Date.now()
  const { stdout, stderr } = await runToEnd(ensureElectron().executable, all, { env })
  const probed = /^\{"playableAt.*/m.exec(stdout)
  if (!probed) throw new Error(`No window became playable:\n${stderr}`)
  const { playableAt, kilobytes } = JSON.parse(probed[0])
  return { ms: playableAt - began, megabytes: kilobytes / 1024 }
}

async function starting(none: string, many: string): Promise<void> {
  const game = (folder: string): string[] => [root, '--game=words-4', `--data-dir=${folder}`]
  const apps = [[writeEmptyApp(join(home, 'empty'))], game(none), game(many)]
  const runs = apps.map((args) => ({ args, ms: [] as number[], megabytes: [] as number[] }))
  // The first start fills Chromium's caches, and checks the whole history once.
  for (const args of apps) await start(args, 3 * SETTLE_MS)
  for (let round = 0; round < STARTS; round++) {
    for (const run of runs) {
      const weighed = round < WEIGHED_STARTS
      const { ms, megabytes } = await start(run.args, weighed ? SETTLE_MS : 0)
      run.ms.push(ms)
      if (weighed) run.megabytes.push(megabytes)
    }
  }
  const [empty, fresh, old] = runs as [(typeof runs)[0], (typeof runs)[0], (typeof runs)[0]]
  compare('time to a playable board, to an empty window', 'ms', fresh.ms, empty.ms, 1.15)
  compare('memory, to an empty window', 'MB', fresh.megabytes, empty.megabytes, 1.2)
  compare(`time to a playable board, ${MANY} games to none`, 'ms', old.ms, fresh.ms, 1.1)
}

/** From Enter on the winning guess until the result is on the screen and in the history. */
async function finishes(dataDir: string): Promise<number[]> {
  const secrets = Array(FINISHES + 1)
    .fill('THIS')
    .join()
  const { app, page } = await startApp(home, { dataDir, args: ['--secret', secrets] })
  const historyBytes = (): number => statSync(join(dataDir, 'history.jsonl')).size
  const shown = `!!document.querySelector('[aria-labelledby="result-title"]')`
  const times: number[] = []
  await pause(SETTLE_MS)
  for (let game = 0; game < FINISHES; game++) {
    await page.locator('input:focus').waitFor()
    await page.keyboard.type('THIS')
    const [before, began] = [historyBytes(), performance.now()]
    await page.keyboard.press('Enter')
    while (historyBytes() === before || !(await page.evaluate(shown))) await pause(1)
    times.push(performance.now() - began)
    await pause(500)
    await page.keyboard.press('Space')
  }
  await app.close()
  return times
}

async function finishing(none: string, many: string): Promise<void> {
  const [fresh, old]: [number[], number[]] = [[], []]
  for (let round = 0; round < 2; round++) {
    fresh.push(...(await finishes(none)))
    old.push(...(await finishes(many)))
  }
  // The same cost, give or take the noise in a few milliseconds.
  compare(`finishing a game, ${MANY} games to none`, 'ms', old, fresh, 1.25)
}

try {
  const [none, many] = [dataFolder(0), dataFolder(MANY)]
  await starting(none, many)
  await finishing(none, many)
} finally {
  rmSync(home, { recursive: true, force: true })
}
