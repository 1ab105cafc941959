import { mkdirSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, noDisplay, privateEnv, runToEnd } from '../setup/drive'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { root } from '../setup/paths'
import { commandOf, run } from '../setup/programs'
import { median, report } from './report'

/** Release 1.0, which is built from the repository's history. */
const RELEASED = 'da4fac3'
const TURNS = 3
const MOST = { total: 179_800, worst: 7, time: 1 / 3 }

const home = makeHome()
process.once('exit', () => rmSync(home, { recursive: true, force: true }))

function buildReleased(): string {
  const [folder, archive] = [join(home, 'released'), join(home, 'released.tar')]
  mkdirSync(folder)
  run('git', ['archive', `--output=${archive}`, RELEASED])
  run('tar', ['-xf', archive], { cwd: folder })
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'), 'junction')
  run(process.execPath, [commandOf('electron-vite'), 'build'], { cwd: folder })
  return folder
}

/** The whole command, with Electron's start and the printing. */
async function solve(app: string): Promise<{ seconds: number; total: number; worst: number }> {
  const flags = [`--data-dir=${join(home, 'data')}`, '--lang=en', '--game=colours-super', '--solve']
  const start = performance.now()
  const { stdout, stderr } = await runToEnd(
    ensureElectron().executable,
    [app, ...sandboxFlags(), ...flags],
    { env: privateEnv(home, noDisplay) },
  )
  const seconds = (performance.now() - start) / 1000
  const summary = /Secrets: 32768\. Guesses: (\d+) in total, .* (\d+) at worst/.exec(stdout)
  if (!summary) throw new Error(`--solve failed in ${app}:\n${stderr}`)
  return { seconds, total: Number(summary[1]), worst: Number(summary[2]) }
}

const released = buildReleased()
const turns = []
for (let turn = 0; turn < TURNS; turn++)
  turns.push({ old: await solve(released), now: await solve(root) })

const { now, old } = turns[0]!
report(
  `all secrets of colours-super: ${now.total} guesses, ${now.worst} at worst (at most ` +
    `${MOST.total} and ${MOST.worst}); release 1.0 needs ${old.total} and ${old.worst}`,
  now.total <= MOST.total && now.worst <= MOST.worst,
)
const seconds = median(turns.map((turn) => turn.now.seconds))
const before = median(turns.map((turn) => turn.old.seconds))
report(
  `they take ${seconds.toFixed(1)} s, ${(seconds / before).toFixed(2)}× the ` +
    `${before.toFixed(1)} s of release 1.0 (at most a third)`,
  seconds <= MOST.time * before,
)
