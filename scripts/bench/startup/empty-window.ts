import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { USUAL_SIZE } from '../../../src/main/window/placement'

/** The least that an Electron app can be: one window of our size, with one field and no menu. */
export function writeEmptyApp(folder: string): string {
  const files = {
    'package.json': JSON.stringify({ name: 'empty', main: 'main.mjs' }),
    'index.html': '<!doctype html><title>Empty</title><input autofocus>',
    'main.mjs': `import { app, BrowserWindow, Menu } from 'electron'
      app.setPath('userData', ${JSON.stringify(join(folder, 'user-data'))})
      Menu.setApplicationMenu(null)
      app.whenReady().then(() => new BrowserWindow(${JSON.stringify(USUAL_SIZE)}).loadFile('index.html'))`,
  }
  mkdirSync(folder)
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  return folder
}
