import { app } from 'electron'

/** Without one Electron cannot become ready. */
export function hasDisplay(): boolean {
  if (process.platform !== 'linux') return true
  const headless = app.commandLine.getSwitchValue('ozone-platform') === 'headless'
  return headless || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
}
