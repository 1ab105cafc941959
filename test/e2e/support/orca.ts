import { execFileSync, type ChildProcess } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { privateEnv } from '../../../scripts/setup/drive'
import { expect, killTree } from './app'
import { startProgram, test as base, type Listener } from './speech'

/** Real key presses, which pass through the screen reader; Playwright's own go around it. */
export function pressKeys(...keys: string[]) {
  execFileSync('xdotool', ['key', '--delay', '60', ...keys])
}

export const test = base.extend<{ orca: Listener }>({
  /** The real Orca with its default settings, on a D-Bus of its own. Give `orca.env` to the app. */
  orca: async ({ home, speech }, use) => {
    const socket = join(home, 'bus')
    Object.assign(speech.env, {
      DBUS_SESSION_BUS_ADDRESS: `unix:path=${socket}`,
      GSETTINGS_BACKEND: 'memory',
      ACCESSIBILITY_ENABLED: '1',
      LC_ALL: 'C.UTF-8',
      LANGUAGE: 'en',
    })
    const env = privateEnv(home, { ...speech.env, AT_SPI_BUS_ADDRESS: undefined })
    const started: ChildProcess[] = []
    const start = async (...command: string[]) => {
      const program = await startProgram(command, env)
      started.push(program.child)
      return program
    }

    try {
      // The bus starts the accessibility bus and its registry on demand, in its own process group.
      await start('dbus-daemon', '--session', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`)
      await expect.poll(() => existsSync(socket), 'D-Bus listens').toBe(true)
      const orca = await start('/usr/bin/python3', '/usr/bin/orca')
      const greeted = () => speech.said().length > 0 || orca.child.exitCode !== null
      await expect.poll(greeted, { timeout: 90_000 }).toBe(true)
      // Orca runs once per user, so it says here if the desktop's own is in the way.
      expect(orca.child.exitCode, orca.output()).toBeNull()
      speech.forget()
      await use(speech)
    } finally {
      for (const child of started.reverse()) await killTree(child)
    }
  },
})
