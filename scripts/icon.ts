// Renders resources/icon.png from icon.svg, with Electron's own SVG renderer.
import { _electron } from '@playwright/test'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDisplay } from './setup/display'
import { makeHome, privateEnv } from './setup/drive'
import { ensureElectron, sandboxFlags } from './setup/electron'
import { root } from './setup/paths'

const size = 512
const svg = readFileSync(join(root, 'resources/icon.svg')).toString('base64')

await startDisplay()
const home = makeHome()
const blank = join(home, 'blank.html')
writeFileSync(blank, '')
const app = await _electron.launch({
  executablePath: ensureElectron().executable,
  args: [blank, ...sandboxFlags()],
  env: privateEnv(home),
})
const page = await app.firstWindow()
const png = await page.evaluate<string>(`(async () => {
  const image = Object.assign(new Image(), { src: 'data:image/svg+xml;base64,${svg}' })
  await image.decode()
  const canvas = Object.assign(document.createElement('canvas'), { width: ${size}, height: ${size} })
  canvas.getContext('2d').drawImage(image, 0, 0, ${size}, ${size})
  return canvas.toDataURL().split(',')[1]
})()`)
writeFileSync(join(root, 'resources/icon.png'), png, 'base64')
await app.close()
rmSync(home, { recursive: true })
