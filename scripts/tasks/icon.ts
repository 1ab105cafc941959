import { _electron } from '@playwright/test'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, privateEnv } from '../setup/drive'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { root } from '../setup/paths'
import { setStage } from '../setup/stage'

const size = 512

/** Renders resources/icon.png from icon.svg, with Electron's own SVG renderer. */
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
  const png = await page.evaluate<string>(`(async () => {
    const image = Object.assign(new Image(), { src: 'data:image/svg+xml;base64,${svg}' })
    await image.decode()
    const canvas = document.createElement('canvas')
    canvas.width = canvas.height = ${size}
    canvas.getContext('2d').drawImage(image, 0, 0, ${size}, ${size})
    return canvas.toDataURL().split(',')[1]
  })()`)
  writeFileSync(join(root, 'resources/icon.png'), png, 'base64')
  await app.close()
  rmSync(home, { recursive: true })
}
