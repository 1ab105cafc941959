// Time to a playable board and memory, beside an empty window and with a long history, and what
// finishing a game costs.
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { PlayedRecord } from '../../src/core/stats/record'
import { makeHome, privateEnv, startApp } from '../setup/drive'
import { filesIn, writeLog } from '../setup/logs'
import { root } from '../setup/paths'
import { writeEmptyApp } from './startup/empty-window'
import { compare, probed, SETTLE_MS, timeStarts } from './startup/timing'

const FINISHES = 15
const MANY = 100_000

const home = makeHome()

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
  writeLog(
    folder,
    Array.from({ length: games }, (_, number) => recordOf(number)),
  )
  return folder
}

async function starting(none: string, many: string): Promise<void> {
  const game = (folder: string): string[] => probed(root, `--data-dir=${folder}`)
  const { empty, fresh, old } = await timeStarts(
    { empty: probed(writeEmptyApp(join(home, 'empty'))), fresh: game(none), old: game(many) },
    privateEnv(home),
  )
  compare('time to a playable board, to an empty window', 'ms', fresh.ms, empty.ms, 1.2)
  compare('processor time until then', 'ms', fresh.processorMs, empty.processorMs)
  compare('memory, to an empty window', 'MB', fresh.megabytes, empty.megabytes, 1.2)
  compare(`time to a playable board, ${MANY} games to none`, 'ms', old.ms, fresh.ms, 1.1)
}

/** From Enter on the winning guess until the result is on the screen and in the history. */
async function finishes(dataDir: string): Promise<number[]> {
  const secrets = Array(FINISHES + 1)
    .fill('THIS')
    .join()
  const { app, page } = await startApp(home, { dataDir, args: ['--secret', secrets] })
  const historyBytes = (): number =>
    filesIn(dataDir, '.jsonl').reduce((sum, path) => sum + statSync(path).size, 0)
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
