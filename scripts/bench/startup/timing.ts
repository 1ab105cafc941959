import { join } from 'node:path'
import { runToEnd, type Env } from '../../setup/drive'
import { ensureElectron, sandboxFlags } from '../../setup/electron'
import { mean, median, report } from '../report'

/** One start can take half as long again as the next, so the time needs many. Memory is steady. */
const STARTS = Number(process.env.BENCH_STARTS ?? 61)
const WEIGHED_STARTS = 5
/** Long enough for what follows a start. */
export const SETTLE_MS = 3000
export const PROBE = join(import.meta.dirname, 'probe.js')

/** A figure for each start. The processor's time is that of all processes, until playable. */
export type Starts = Record<'ms' | 'processorMs' | 'megabytes', number[]>

/** The command that starts an app's folder with the probe. */
export function probed(app: string, ...flags: string[]): string[] {
  return [ensureElectron().executable, '-r', PROBE, app, ...sandboxFlags(), ...flags]
}

/** The commands take turns, so that a busy machine slows all of them alike. */
export async function timeStarts<Name extends string>(
  commands: Record<Name, string[]>,
  env: Env,
): Promise<Record<Name, Starts>> {
  const runs = Object.entries<string[]>(commands).map(([name, command]) => {
    const starts: Starts = { ms: [], processorMs: [], megabytes: [] }
    return { name, command, starts }
  })
  // The first start fills Chromium's caches, and names a game so that it has no welcome.
  for (const { command } of runs) await start([...command, '--game=words-4'], env, 3 * SETTLE_MS)
  for (let round = 0; round < STARTS; round++) {
    // A start is slowed by what the one before it leaves to do, so the order changes.
    for (const { command, starts } of round % 2 ? runs : runs.toReversed()) {
      const weighed = round < WEIGHED_STARTS
      const { ms, processorMs, kilobytes } = await start(command, env, weighed ? SETTLE_MS : 0)
      starts.ms.push(ms)
      starts.processorMs.push(processorMs)
      if (weighed) starts.megabytes.push(kilobytes / 1024)
    }
  }
  return Object.fromEntries(runs.map(({ name, starts }) => [name, starts])) as Record<Name, Starts>
}

/** With no debugger attached, whose own start would hide the difference. */
async function start(
  [program = '', ...args]: string[],
  env: Env,
  settleMs: number,
): Promise<Record<'ms' | 'processorMs' | 'kilobytes', number>> {
  const began = Date.now()
  const options = { env: { ...env, PROBE_SETTLE_MS: String(settleMs) } }
  const { stdout, stderr } = await runToEnd(program, args, options)
  const line = /^\{"playableAt.*/m.exec(stdout)
  if (!line) throw new Error(`No window became playable:\n${stderr}`)
  const { playableAt, ...others } = JSON.parse(line[0])
  return { ms: playableAt - began, ...others }
}

/** By means: start times spread evenly over a wide range, in which a median wanders. */
export function compare(
  what: string,
  unit: string,
  ours: number[],
  base: number[],
  most = Infinity,
): void {
  const ratio = mean(ours) / mean(base)
  const byMedians = (median(ours) / median(base)).toFixed(2)
  const figures = `${mean(ours).toFixed(0)} against ${mean(base).toFixed(0)} ${unit}, ${byMedians}× by medians`
  const target = most === Infinity ? 'no target' : `at most ${most}×`
  report(`${what}: ${ratio.toFixed(2)}× (${figures}; ${target})`, ratio <= most)
}
