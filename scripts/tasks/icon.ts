import { _electron } from '@playwright/test'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, privateEnv } from '../setup/drive'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { root } from '../setup/paths'
import { setStage } from '../setup/stage'

/** The small one is for the windows, which would take long to decode the large one. */
const SIZES = { 'icon.png': 512, 'icon-small.png': 128 }

/** Renders the PNG icons from icon.svg, with Electron's own SVG renderer. */
export default async function icon(): Promise<void> {
  await setStage()
  const home = makeHome()
  const blank = join(home, 'blank.html')
  writeFileSync(blank, '')
  const app = await _electron.launch({
    executablePath: ensureElectron().executable,
    args: [blank, ...sandboxFlags()],
    env: privateEnv(home),
  })
  const svg = readFileSync(join(root, 'resources/icon.svg'), 'base64')
  const page = await app.firstWindow()
  for (const [name, size] of Object.entries(SIZES)) {
    const png = await page.evaluate<string>(`(async () => {
    const image = Object.assign(new Image(), { src: 'data:image/svg+xml;base64,${svg}' })
    await image.decode()
    const canvas = document.createElement('canvas')
    canvas.width = canvas.height = ${size}
    canvas.getContext('2d').drawImage(image, 0, 0, ${size}, ${size})
    return canvas.toDataURL().split(',')[1]
  })()`)
    writeFileSync(join(root, 'resources', name), png, 'base64')
  }
  await app.close()
  rmSync(home, { recursive: true })
}
