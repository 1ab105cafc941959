import { test as base, expect, type ElectronApplication } from '@playwright/test'
import { spawnSync, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { setTimeout as pause } from 'node:timers/promises'
import { startDisplay } from '../../../scripts/setup/display'
import {
  makeHome,
  runApp,
  startApp,
  type AppOptions,
  type RunningApp,
} from '../../../scripts/setup/drive'

export { expect }
export type Launch = (options?: AppOptions) => Promise<RunningApp>

const removeFolder = (path: string) =>
  rmSync(path, { recursive: true, force: true, maxRetries: 20, retryDelay: 200 })

/** Ends a process that leads its own group, and all its children, as `kill -9` does. */
export async function killTree(child: ChildProcess) {
  if (child.exitCode !== null || child.signalCode !== null) return
  const ended = once(child, 'exit')
  if (process.platform === 'win32') spawnSync('taskkill', ['/F', '/T', '/PID', `${child.pid}`])
  else process.kill(-child.pid!, 'SIGKILL')
  await ended
}

/** Ends the app at once, with no chance to save. */
export const killApp = (app: ElectronApplication) => killTree(app.process())

/** Runs a flag that opens no window. Without `dataDir` the data folder is new, and thrown away. */
export async function runCli(args: string[], options: Omit<AppOptions, 'args'> = {}) {
  const home = makeHome()
  try {
    return await runApp(home, { ...options, args })
  } finally {
    removeFolder(home)
  }
}

export const test = base.extend<{ home: string; launch: Launch }, { display: void }>({
  /** A display has one keyboard focus and one clipboard, so each worker has its own. */
  display: [
    async ({}, use) => {
      const stop = await startDisplay()
      await use()
      stop()
    },
    { scope: 'worker', auto: true },
  ],

  /** The test's own folder: the app's HOME, and a place for any files the test needs. */
  home: async ({}, use) => {
    const home = makeHome()
    await use(home)
    removeFolder(home)
  },

  launch: async ({ home }, use) => {
    const started: { app: ElectronApplication; child: ChildProcess }[] = []
    const errors: string[] = []
    await use((options) =>
      startApp(home, options, (app) => {
        started.push({ app, child: app.process() })
        app.context().setDefaultTimeout(30_000)
        app.context().on('weberror', (event) => errors.push(`${event.error().stack}`))
      }),
    )
    for (const { app, child } of started) {
      await Promise.race([app.close().catch(() => {}), pause(20_000, null, { ref: false })])
      await killTree(child)
    }
    expect(errors, 'uncaught errors in the page').toEqual([])
  },
})
