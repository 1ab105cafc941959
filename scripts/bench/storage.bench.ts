// The start with very many games and with very many computers, and how the migration grows.
import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { makeHome, privateEnv, startApp } from '../setup/drive'
import { filesIn, writeLog } from '../setup/logs'
import { root } from '../setup/paths'
import { report } from './report'
import { compare, probed, timeStarts } from './startup/timing'
import { makeHistory } from './statistics/history'

const GAMES = Number(process.env.BENCH_GAMES ?? 1_000_000)
const COMPUTERS = 500
const [FEW, MANY] = [10_000, 100_000]
const GROWTH = 1.25

const home = makeHome()
const SAMPLE = makeHistory(FEW, 2000)

function* batchesOf(games: number): Generator<typeof SAMPLE> {
  for (let batch = 0; batch < games / FEW; batch++) {
    yield SAMPLE.map((record) => ({ ...record, id: `${record.id}-${batch}x` }))
  }
}

function withGames(games: number): string {
  const folder = join(home, `games-${games}`)
  mkdirSync(folder)
  for (const batch of batchesOf(games)) writeLog(folder, batch)
  return folder
}

/** Each has a log of 20 games, and the state of a real run under a player of its own. */
async function withComputers(): Promise<string> {
  const folder = join(home, 'computers')
  const { app, page } = await startApp(home, {
    dataDir: folder,
    args: ['--player=Pupil', '--game=words-5'],
  })
  await page.locator('input:focus').waitFor()
  await page.keyboard.type('CRANE\n')
  await app.close()
  const state = readFileSync(filesIn(folder, 'state.json')[0] ?? '', 'utf8')
  for (let at = 0; at < COMPUTERS; at++) {
    const log = writeLog(folder, SAMPLE.slice(at * 20, at * 20 + 20), `computer-${at}`)
    const own = state.replaceAll(/\bp[0-9a-f]{15}\b/g, `p${at}`).replace('Pupil', `Pupil ${at}`)
    writeFileSync(join(dirname(log), 'state.json'), own)
  }
  return folder
}

/** As its owner has it: read once before, so that its cache is there. */
async function known(dataDir: string): Promise<string> {
  const { app } = await startApp(home, { dataDir, args: ['--game=words-4'] })
  const cache = join(await app.evaluate(({ app }) => app.getPath('userData')), 'history.cache')
  while (!existsSync(cache)) await pause(500)
  await app.close()
  return dataDir
}

async function starting(): Promise<void> {
  const game = (folder: string): string[] => probed(root, `--data-dir=${folder}`)
  const { none, games, computers } = await timeStarts(
    {
      none: game(withGames(0)),
      games: game(await known(withGames(GAMES))),
      computers: game(await known(await withComputers())),
    },
    privateEnv(home),
  )
  compare(`time to a playable board, ${GAMES} games to none`, 'ms', games.ms, none.ms, 1.1)
  compare('processor time until then', 'ms', games.processorMs, none.processorMs)
  compare('memory, 3 s later', 'MB', games.megabytes, none.megabytes)
  compare(
    `time to a playable board, ${COMPUTERS} computers to one`,
    'ms',
    computers.ms,
    none.ms,
    1.1,
  )
  compare('processor time until then', 'ms', computers.processorMs, none.processorMs)
}

/** Main's processor time until the games count, during which a game is won. */
async function migrating(
  games: number,
): Promise<{ ms: number; sawBar: boolean; wonMeanwhile: boolean }> {
  const dataDir = join(home, `older-${games}`)
  cpSync(
    join(root, 'test/data-folders/format-2/data/settings.json'),
    join(dataDir, 'settings.json'),
  )
  for (const batch of batchesOf(games)) {
    const lines = batch.map(
      ({ mode: _, ...record }) => `${JSON.stringify({ format: 1, ...record })}\n`,
    )
    appendFileSync(join(dataDir, 'history.jsonl'), lines.join(''))
  }
  const { app, page } = await startApp(home, { dataDir, args: ['--secret=THIS'] })
  try {
    await page.locator('input:focus').waitFor()
    const done = page.evaluate(`pinwise.facts('guest')`)
    const bar = page.getByRole('progressbar')
    const sawBar = await Promise.race([
      bar.waitFor().then(
        () => true,
        () => false,
      ),
      done.then(() => false),
    ])
    await page.keyboard.type('THIS\n')
    await page.locator('[aria-labelledby="result-title"]').waitFor()
    const wonMeanwhile = await bar.isVisible()
    await done
    const { user, system } = await app.evaluate(() => process.cpuUsage())
    return { ms: (user + system) / 1000, sawBar, wonMeanwhile }
  } finally {
    await app.close()
  }
}

try {
  const [none, few, many] = [await migrating(0), await migrating(FEW), await migrating(MANY)]
  const [short, long] = [few.ms - none.ms, many.ms - none.ms]
  const growth = long / MANY / (short / FEW)
  const figures = `${short.toFixed(0)} ms of processor time for ${FEW}, ${long.toFixed(0)} ms for ${MANY}`
  report(
    `migration, cost per game: ${growth.toFixed(2)}× (${figures}; at most ${GROWTH}×)`,
    growth <= GROWTH,
  )
  report(
    'migration shows its progress, and a game is won meanwhile',
    many.sawBar && many.wonMeanwhile,
  )
  await starting()
} finally {
  rmSync(home, { recursive: true, force: true })
}
