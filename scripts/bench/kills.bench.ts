// Kills a process at random moments around each kind of write, and checks what the next start finds.
// The process is the storage alone, in Electron's Node, which starts much faster than the app.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'vite'
import { makeHome } from '../setup/drive'
import { ensureElectron } from '../setup/electron'
import { STEPS, WRITES } from './kills/writes'
import { median, report } from './report'

const KILLS = Number(process.env.BENCH_KILLS ?? 200)
const home = makeHome()
const NODE = ensureElectron().executable
const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' }
const PROGRAM = join(home, 'writer.mjs')

/** Kills the writer so long after it is ready. Gives the steps that it had finished, and their time. */
async function write(
  kind: string,
  killMs?: number,
): Promise<{ root: string; steps: number; ms: number }> {
  const root = mkdtempSync(join(home, 'run-'))
  WRITES[kind]?.before?.(root)
  const writer = spawn(NODE, [PROGRAM, kind, root], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  const times: number[] = []
  writer.stdout.on('data', (dots: Buffer) => {
    if (times.length === 0 && killMs !== undefined) setTimeout(() => writer.kill('SIGKILL'), killMs)
    times.push(...Array<number>(dots.length).fill(performance.now()))
  })
  const [code] = await once(writer, 'close')
  if (code) throw new Error(`The writer failed at: ${kind}`)
  return { root, steps: times.length - 1, ms: (times.at(-1) ?? 0) - (times[0] ?? 0) }
}

try {
  await build({
    configFile: false,
    logLevel: 'error',
    // Without Electron there is no electron-store, and the storage does without it.
    ssr: { noExternal: true, external: ['electron-store'] },
    build: {
      ssr: join(import.meta.dirname, 'kills/writer.ts'),
      outDir: home,
      emptyOutDir: false,
      rollupOptions: {
        output: { entryFileNames: 'writer.mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  })
  for (const kind of process.env.BENCH_WRITES?.split(',') ?? Object.keys(WRITES)) {
    const ms = median([(await write(kind)).ms, (await write(kind)).ms, (await write(kind)).ms])
    let [kills, faults] = [0, 0]
    while (kills < KILLS) {
      const { root, steps } = await write(kind, Math.random() * ms)
      const found = Number(execFileSync(NODE, [PROGRAM, kind, root, 'count'], { env }))
      // The step that was under way has happened whole, or not at all.
      if (![steps, steps + 1, Infinity].includes(found)) faults++
      if (steps < STEPS) kills++
      rmSync(root, { recursive: true })
    }
    report(`${kind}: ${faults} faults in ${kills} kills`, faults === 0)
  }
} finally {
  rmSync(home, { recursive: true, force: true })
}
