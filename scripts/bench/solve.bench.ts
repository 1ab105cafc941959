import { rmSync } from 'node:fs'
import { makeHome, runApp } from '../setup/drive'
import { median, report } from './report'

const TURNS = 3
const MOST = { total: 179_800, worst: 7 }

const home = makeHome()
process.once('exit', () => rmSync(home, { recursive: true, force: true }))

/** The whole command, with Electron's start and the printing. */
async function solve(): Promise<{ seconds: number; total: number; worst: number }> {
  const start = performance.now()
  const { stdout, stderr } = await runApp(home, { args: ['--game=colours-super', '--solve'] })
  const seconds = (performance.now() - start) / 1000
  const summary = /Secrets: 32768\. Guesses: (\d+) in total, .* (\d+) at worst/.exec(stdout)
  if (!summary) throw new Error(`--solve failed:\n${stderr}`)
  return { seconds, total: Number(summary[1]), worst: Number(summary[2]) }
}

const turns = []
for (let turn = 0; turn < TURNS; turn++) turns.push(await solve())

const { total, worst } = turns[0]!
const seconds = median(turns.map((turn) => turn.seconds))
report(
  `all secrets of colours-super, in ${seconds.toFixed(1)} s: ${total} guesses, ${worst} at worst ` +
    `(at most ${MOST.total} and ${MOST.worst})`,
  total <= MOST.total && worst <= MOST.worst,
)
