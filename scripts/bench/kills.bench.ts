// Kills a process at random moments around each kind of write, and checks what the next start finds.
// The process is the storage alone, in Electron's Node, which starts much faster than the app.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { build } from 'vite'
import { makeHome } from '../setup/drive'
import { ensureElectron } from '../setup/electron'
import { STEPS, WRITES, type Reached } from './kills/writes'
import { report } from './report'

const KILLS = Number(process.env.BENCH_KILLS ?? 200)
const KINDS = Object.keys(WRITES)
const NODE = ensureElectron().executable

const home = makeHome()
const env = {
  ...process.env,
  ELECTRON_RUN_AS_NODE: '1',
  NODE_COMPILE_CACHE: join(home, 'compiled'),
}

/** Gives how far each kind of write had come. */
async function kill(number: number): Promise<Reached[]> {
  const args = [join(home, 'writer.mjs'), join(home, `run-${number}`)]
  const writer = spawn(NODE, args, { env, stdio: ['ignore', 'pipe', 'inherit'] })
  const reached = new Map<string, Reached>()
  // By steps and not by time, so that on any machine each step of each kind is hit.
  const aim = { kind: KINDS[number % KINDS.length], steps: Math.floor(Math.random() * STEPS) }
  createInterface(writer.stdout).on('line', (line) => {
    const step = JSON.parse(line) as Reached
    reached.set(step.kind, step)
    if (step.kind !== aim.kind || step.steps !== aim.steps) return
    setTimeout(() => writer.kill('SIGKILL'), 30 + Math.random() * 100)
  })
  const [code] = await once(writer, 'close')
  if (code) throw new Error('The writer failed')
  return [...reached.values()]
}

try {
  await build({
    configFile: false,
    logLevel: 'error',
    // Without Electron there is no electron-store, and the storage does without it.
    ssr: { noExternal: true, external: ['electron-store'] },
    build: {
      ssr: true,
      outDir: home,
      emptyOutDir: false,
      rollupOptions: {
        input: ['writer', 'counter'].map((name) => join(import.meta.dirname, `kills/${name}.ts`)),
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  })
  const all: Reached[] = []
  for (let number = 0; number < KILLS; number++) all.push(...(await kill(number)))
  const options = { env, input: JSON.stringify(all), encoding: 'utf8' } as const
  const found = execFileSync(NODE, [join(home, 'counter.mjs')], options)
    .split('\n')
    .map(Number)
  // The step that was under way has happened whole, or not at all.
  const faulty = all.filter(
    ({ steps }, at) => ![steps, steps + 1, Infinity].includes(found[at] ?? NaN),
  )
  for (const kind of KINDS) {
    const [kills, faults] = [all, faulty].map((some) => some.filter((it) => it.kind === kind))
    const bySteps = Array.from(
      { length: STEPS },
      (_, at) => kills?.filter(({ steps }) => steps === at).length,
    )
    report(
      `${kind}: ${faults?.length} faults in ${kills?.length} kills (by step: ${bySteps.join(', ')})`,
      !faults?.length,
    )
  }
} finally {
  rmSync(home, { recursive: true, force: true })
}
