import { spawn, spawnSync, type SpawnOptions, type SpawnSyncOptions } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { basename, delimiter, dirname, join } from 'node:path'
import { root } from './paths'

/** A failure whose message says it all, and is shown without a stack. */
export class SetupError extends Error {
  override name = 'SetupError'
}

/** Progress goes to standard error: standard output belongs to the app's flags. */
export function notice(message: string): void {
  process.stderr.write(`${message}\n`)
}

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}

/** Runs a program to its end and returns what it printed, unless `stdio` sends that elsewhere. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): string {
  const done = spawnSync(program, args, { cwd: root, maxBuffer: Infinity, ...options })
  if (done.status === 0) return String(done.stdout ?? '')
  const cause = done.error?.message ?? `${done.stdout ?? ''}${done.stderr ?? ''}`
  throw new SetupError(`${[basename(program), ...args].join(' ')} failed.\n${cause}`.trim())
}

export function packageFolder(name: string): string {
  const folders = createRequire(join(root, 'package.json')).resolve.paths(name) ?? []
  const folder = folders.map((modules) => join(modules, name)).find((path) => existsSync(path))
  if (!folder) throw new SetupError(`The package ${name} is not installed. Run: npm install`)
  return folder
}

/** The script behind a package's command. Node runs it on every system, without a shell. */
export function commandOf(name: string, command = name): string {
  const manifest = join(packageFolder(name), 'package.json')
  const { bin } = JSON.parse(readFileSync(manifest, 'utf8'))
  return join(dirname(manifest), typeof bin === 'string' ? bin : bin[command])
}

export function sha256(file: string): string {
  return createHash('sha256').update(readFileSync(file)).digest('hex')
}

export function checkDownload(file: string, expected: string): void {
  if (sha256(file) !== expected) throw new SetupError(`${basename(file)} has the wrong checksum.`)
}

/** Runs a program on this terminal and returns its exit code. Ending this process ends it too. */
export async function runAttached(
  program: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<number> {
  const child = spawn(program, args, { cwd: root, stdio: 'inherit', ...options })
  const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
  let interrupted = false
  const passOn = (signal: NodeJS.Signals): void => {
    interrupted = true
    child.kill(signal)
  }
  for (const signal of signals) process.on(signal, passOn)
  const [code] = await once(child, 'exit')
  for (const signal of signals) process.off(signal, passOn)
  if (interrupted) process.exit(code || 130)
  return code ?? 1
}

/** Runs one of the project's TypeScript files. */
export function runScript(file: string, args: string[] = []): Promise<number> {
  return runAttached(process.execPath, ['--import', 'tsx', file, ...args])
}

/** What an npm script does with its arguments. A number is the exit code. */
export type Task = (args: string[]) => Promise<number | void> | void

export async function runTask(task: Task, args: string[]): Promise<void> {
  try {
    process.exitCode = (await task(args)) ?? 0
  } catch (error) {
    if (!(error instanceof SetupError)) throw error
    notice(error.message)
    process.exitCode = 1
  }
}
