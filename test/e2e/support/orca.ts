import { execFileSync, type ChildProcess } from 'node:child_process'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { privateEnv } from '../../../scripts/setup/drive'
import { expect, killTree } from './app'
import { startProgram, test as base, type Listener } from './speech'

const X_NAMES = { Enter: 'Return', Backspace: 'BackSpace', ',': 'comma' }

/** Real key presses, which pass through the screen reader; Playwright's own go around it. */
export function pressKeys(...keys: string[]) {
  const inX = (key: string) =>
    X_NAMES[key] ?? (key.length === 1 ? key.toLowerCase() : key.replace('Arrow', ''))
  const chords = keys.map((chord) => chord.split('+').map(inX).join('+'))
  execFileSync('xdotool', ['key', '--delay', '60', ...chords])
}

/**
 * Waits until Orca has worked off its events, which it takes in order. If a dialog closes before
 * that, Orca follows the focus in silence.
 */
export async function catchUp(orca: Listener) {
  pressKeys('F7')
  await orca.hears(/^Sounds: /)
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
    const env = privateEnv(home, speech.env)
    const started: ChildProcess[] = []
    const start = async (...command: string[]) => {
      const program = await startProgram(command, env)
      started.push(program.child)
      return program
    }

    try {
      await start('dbus-daemon', '--session', `--address=${env.DBUS_SESSION_BUS_ADDRESS}`)
      await expect.poll(() => existsSync(socket), 'D-Bus listens').toBe(true)
      // Asking starts the accessibility bus, in D-Bus's process group. Without its address, programs
      // would take the one that an earlier test has left on the display.
      const ask = ['--dest=org.a11y.Bus', '/org/a11y/bus', 'org.a11y.Bus.GetAddress']
      const address = execFileSync('dbus-send', ['--print-reply=literal', ...ask], { env })
      env.AT_SPI_BUS_ADDRESS = speech.env.AT_SPI_BUS_ADDRESS = String(address).trim()

      const orca = await start('/usr/bin/python3', '/usr/bin/orca')
      const greeted = () => speech.said().length > 0 || orca.child.exitCode !== null
      await expect.poll(greeted, { timeout: 60_000 }).toBe(true)
      // Orca runs once per user, so it says here if the desktop's own is in the way.
      expect(orca.child.exitCode, orca.output()).toBeNull()
      speech.forget()
      await use(speech)
    } finally {
      for (const child of started.reverse()) await killTree(child)
    }
  },
})
