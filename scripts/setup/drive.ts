// Starts the built app with a data folder of its own, for tests, benchmarks and screenshots.
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import { mkdirSync, mkdtempSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { x } from 'tinyexec'
import { ensureElectron, sandboxFlags } from './electron'
import { root } from './paths'

/** Variables to set; `undefined` removes one. */
export type Env = Record<string, string | undefined>

export interface AppOptions {
  args?: string[]
  /** The default is a new folder in `home`. `false` leaves `--data-dir` out. */
  dataDir?: string | false
  /** The default is `en`, unless `args` has a `--lang`. `false` leaves it out. */
  lang?: string | false
  env?: Env
}

export interface RunningApp {
  app: ElectronApplication
  page: Page
  /** Empty if `--data-dir` was left out. */
  dataDir: string
}

export interface Finished {
  code: number | undefined
  stdout: string
  stderr: string
}

export const noDisplay: Env = { DISPLAY: undefined, WAYLAND_DISPLAY: undefined }

/** A new temporary folder, which the caller removes. */
export function makeHome(): string {
  return realpathSync.native(mkdtempSync(join(tmpdir(), 'pinwise-')))
}

/** This process's environment, with `home` standing in for the user's folders. */
export function privateEnv(home: string, changes: Env = {}): Record<string, string> {
  const runtime = join(home, 'run')
  mkdirSync(runtime, { recursive: true, mode: 0o700 })
  const linux = {
    HOME: home,
    XDG_CONFIG_HOME: join(home, '.config'),
    XDG_CACHE_HOME: join(home, '.cache'),
    XDG_DATA_HOME: join(home, '.local/share'),
    XDG_RUNTIME_DIR: runtime,
  }
  const env: Env = {
    ...process.env,
    ELECTRON_RUN_AS_NODE: undefined,
    NODE_OPTIONS: undefined,
    ...(process.platform === 'linux' && linux),
    ...changes,
  }
  return Object.fromEntries(
    Object.entries(env).filter((entry): entry is [string, string] => entry[1] !== undefined),
  )
}

function commandLine(home: string, options: AppOptions): { args: string[]; dataDir: string } {
  const { args = [], lang = 'en' } = options
  const has = (flag: string): boolean => args.some((arg) => arg.split('=')[0] === flag)
  const dataDir = has('--data-dir') ? false : (options.dataDir ?? mkdtempSync(join(home, 'data-')))
  const flags = [
    ...(dataDir ? [`--data-dir=${dataDir}`] : []),
    ...(lang && !has('--lang') ? [`--lang=${lang}`] : []),
  ]
  return { args: [root, ...sandboxFlags(), ...flags, ...args], dataDir: dataDir || '' }
}

/**
 * A call from outside interrupts main, and its answer is only held weakly until main has finished
 * what it was doing: a garbage collection meanwhile makes the call fail. So each waits for its turn.
 */
function evaluateInTurn(app: ElectronApplication): void {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = ((work: () => unknown, argument: unknown) => {
    const body = `return new Promise((go) => setImmediate(go)).then(() => (${work})(...args))`
    return evaluate(new Function('...args', body) as typeof work, argument)
  }) as typeof evaluate
}

/** Opens the app's window. `watch` sees the app before its page has loaded. */
export async function startApp(
  home: string,
  options: AppOptions = {},
  watch?: (app: ElectronApplication) => void,
): Promise<RunningApp> {
  const { args, dataDir } = commandLine(home, options)
  const app = await _electron.launch({
    executablePath: ensureElectron().executable,
    args,
    env: privateEnv(home, options.env),
    // Playwright would otherwise force the light scheme, and hide what the app's theme does.
    colorScheme: null,
    timeout: 120_000,
  })
  evaluateInTurn(app)
  watch?.(app)
  const page = await app.firstWindow({ timeout: 120_000 })
  await page.waitForLoadState()
  return { app, page, dataDir }
}

/** Runs any program until it exits. */
export async function runToEnd(
  program: string,
  args: string[],
  options: { env: Env; cwd?: string; shell?: boolean },
): Promise<Finished> {
  const {
    exitCode: code,
    stdout,
    stderr,
  } = await x(program, args, {
    nodeOptions: options,
    inheritEnv: false,
    nodePath: false,
    timeout: 170_000,
  })
  // On Windows, Electron prints a line break of its own as it starts.
  return { code, stdout: stdout.replace(/^\r\n/, ''), stderr }
}

/** Runs the app until it exits, without a display unless `env` gives it one. */
export function runApp(home: string, options: AppOptions): Promise<Finished> {
  const env = privateEnv(home, { ...noDisplay, ...options.env })
  return runToEnd(ensureElectron().executable, commandLine(home, options).args, { env })
}
