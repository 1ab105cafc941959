import { _electron, type Page } from '@playwright/test'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeHome, privateEnv } from '../setup/drive'
import { ensureElectron, sandboxFlags } from '../setup/electron'
import { root } from '../setup/paths'
import { setStage } from '../setup/stage'

/** The small one is for the windows, which would take long to decode the large one. */
const SIZES = { 'icon.png': 512, 'icon-small.png': 128 }

const SPLASH = { width: 360, height: 220 }
const FONT = '@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2'

/** What the portable .exe shows while it unpacks. It has no words, since it knows no language. */
async function splash(page: Page, svg: string): Promise<Buffer> {
  const { width, height } = SPLASH
  const font = readFileSync(join(root, 'node_modules', FONT), 'base64')
  const rgba = await page.evaluate<number[]>(`(async () => {
    const image = Object.assign(new Image(), { src: 'data:image/svg+xml;base64,${svg}' })
    const font = new FontFace('Figtree', 'url(data:font/woff2;base64,${font})', { weight: '300 900' })
    document.fonts.add(await font.load())
    await image.decode()
    const pen = new OffscreenCanvas(${width}, ${height}).getContext('2d')
    const fill = (colour, rim) => {
      pen.fillStyle = colour
      pen.fillRect(rim, rim, ${width} - 2 * rim, ${height} - 2 * rim)
    }
    fill('#c8995c', 0)
    fill('#10241e', 5)
    pen.drawImage(image, ${width / 2 - 56}, 28, 112, 112)
    Object.assign(pen, { fillStyle: '#fff', font: '750 38px Figtree', textAlign: 'center' })
    pen.fillText('Pinwise', ${width / 2}, 186)
    return [...pen.getImageData(0, 0, ${width}, ${height}).data]
  })()`)
  return bitmapOf(rgba)
}

/** NSIS shows only BMP: a header, then blue, green and red, from the bottom line up. */
function bitmapOf(rgba: number[]): Buffer {
  const { width, height } = SPLASH
  const lines = Array.from({ length: height }, (_, up) =>
    Array.from({ length: width }, (_, x) => {
      const at = 4 * ((height - 1 - up) * width + x)
      return rgba.slice(at, at + 3).reverse()
    }),
  )
  const pixels = Buffer.from(lines.flat(2))
  const [start, infoBytes, onePlaneOf24Bits] = [54, 40, 0x18_0001]
  const fields = [start + pixels.length, 0, start, infoBytes, width, height, onePlaneOf24Bits]
  const header = Buffer.from(Uint32Array.from([...fields, 0, 0, 0, 0, 0, 0]).buffer)
  return Buffer.concat([Buffer.from('BM'), header, pixels])
}

/** Renders the PNG icons and the splash from icon.svg, with Electron's own SVG renderer. */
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
  writeFileSync(join(root, 'resources/windows/splash.bmp'), await splash(page, svg))
  await app.close()
  rmSync(home, { recursive: true })
}
