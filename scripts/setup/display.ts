import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { setTimeout as pause } from 'node:timers/promises'
import { SetupError } from './programs'

/**
 * On Linux, starts a virtual display with a window manager, and points this process and its
 * children at it. Returns the function that stops it; it also stops when this process exits.
 * Its usual size is large enough for a 4K window.
 */
export async function startDisplay(size = '3840x2160'): Promise<() => void> {
  if (process.platform !== 'linux') return () => {}

  // -displayfd picks a free number and prints it when ready. -terminate ends the server with its
  // last client, the window manager.
  const flags = ['-displayfd', '3', '-screen', '0', `${size}x24`, '-nolisten', 'tcp', '-terminate']
  const server = spawn('Xvfb', flags, { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] })
  // Xvfb closes the pipe after the number, and dies if we close it first.
  const [number] = await Promise.all([text(server.stdio[3] as Readable), once(server, 'spawn')])
  if (!number) throw new SetupError('The virtual display (Xvfb) did not start.')
  process.env.DISPLAY = `:${number.trim()}`
  process.env.XDG_SESSION_TYPE = 'x11'
  delete process.env.WAYLAND_DISPLAY

  // Without a window manager no window gets the keyboard focus, and native menus do not work.
  const home = mkdtempSync(join(tmpdir(), 'pinwise-display-'))
  const ready = join(home, 'ready')
  const manager = spawn('openbox', ['--sm-disable', '--startup', `touch '${ready}'`], {
    env: { ...process.env, HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home },
    stdio: 'ignore',
  })
  const stop = (): void => {
    manager.kill()
    server.kill()
    rmSync(home, { recursive: true, force: true })
  }
  process.once('exit', stop)
  await once(manager, 'spawn')
  while (!existsSync(ready) && manager.exitCode === null) await pause(20)
  if (!existsSync(ready)) throw new SetupError('The window manager (openbox) did not start.')
  server.unref()
  manager.unref()
  return stop
}
