import type { ElectronApplication, Page } from '@playwright/test'
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { once } from 'node:events'
import { join } from 'node:path'
import { NEVER_ANSWERED } from '../../src/core/api/channels'
import { expect, test } from './support/app'
import { guess, ready } from './support/game'

const args = ['--secret', 'THIS']

const frameOf = (app: ElectronApplication) =>
  app.evaluate(({ BrowserWindow, nativeTheme, screen }) => {
    const window = BrowserWindow.getAllWindows()[0]!
    return {
      bounds: window.getBounds(),
      area: screen.getPrimaryDisplay().workArea,
      background: window.getBackgroundColor().toLowerCase(),
      theme: nativeTheme.themeSource,
      zoom: window.webContents.getZoomFactor(),
    }
  })

const placeFileOf = async (app) =>
  join(await app.evaluate(({ app }) => app.getPath('userData')), 'computer.json')

const saveSettings = (page: Page, changes: object) =>
  page.evaluate(`pinwise.saveSettings(${JSON.stringify({ playerId: 'guest', changes })})`)

test('size and place are remembered, and never off-screen', async ({ launch }) => {
  const first = await launch({ args })
  const { dataDir } = first
  await ready(first.page)
  await first.app.evaluate(({ BrowserWindow }) => {
    BrowserWindow.getAllWindows()[0]!.setBounds({ x: 120, y: 90, width: 640, height: 620 })
  })
  const file = await placeFileOf(first.app)
  await expect(() => expect(readFileSync(file, 'utf8')).toContain('"width": 640')).toPass()
  const { bounds } = await frameOf(first.app)
  await first.app.close()

  // Twice, because a frame that is counted wrongly makes the window creep.
  for (let start = 0; start < 2; start++) {
    const { app, page } = await launch({ dataDir })
    await ready(page)
    await expect.poll(async () => (await frameOf(app)).bounds).toEqual(bounds)
    await app.close()
  }

  const window = { x: 30_000, y: -9000, width: 700, height: 20_000, maximized: false }
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), window }))
  const last = await launch({ dataDir })
  await ready(last.page)
  const { bounds: back, area } = await frameOf(last.app)
  expect(back.x).toBe(area.x + Math.round((area.width - 700) / 2))
  expect(back.y).toBeGreaterThanOrEqual(area.y)
  expect(back.height).toBeLessThanOrEqual(area.height)
})

test('a maximised window comes back maximised, and knows its former size', async ({ launch }) => {
  const first = await launch({ args })
  const { dataDir } = first
  await ready(first.page)
  await first.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.maximize())
  const file = await placeFileOf(first.app)
  const stored = () => JSON.parse(readFileSync(file, 'utf8')).window
  await expect(async () => expect(stored().maximized).toBe(true)).toPass()
  await first.app.close()

  const { app, page } = await launch({ dataDir })
  await ready(page)
  const width = async () => (await frameOf(app)).bounds.width
  await expect.poll(width).toBeGreaterThan(860)
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.unmaximize())
  await expect.poll(width).toBe(860)
})

test('the frame follows the theme and the zoom, also after a restart', async ({ launch }) => {
  const { app, page, dataDir } = await launch({ args })
  await ready(page)
  for (const [theme, background] of [
    ['light', '#1f6b4f'],
    ['contrast', '#000000'],
    ['dark', '#10241e'],
  ]) {
    await saveSettings(page, { theme })
    expect(await frameOf(app)).toMatchObject({ background })
  }
  await saveSettings(page, { zoom: 1.1 })
  await expect.poll(async () => (await frameOf(app)).bounds.width).toBe(946)
  await app.close()

  const next = await launch({ dataDir })
  await ready(next.page)
  const zoom = expect.closeTo(1.1)
  expect(await frameOf(next.app)).toMatchObject({ background: '#10241e', theme: 'dark', zoom })
  await next.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(50, 50))
  const size = () => next.page.evaluate(() => [innerWidth, innerHeight])
  await expect.poll(size).toEqual([420, 560])
  await next.app.close()

  // Chromium remembers the zoom too, but the settings decide.
  rmSync(join(dataDir, 'computers'), { recursive: true })
  const anew = await launch({ dataDir, args })
  await ready(anew.page)
  expect(await frameOf(anew.app)).toMatchObject({ zoom: 1 })
})

test('a page that does not answer cannot keep the window open', async ({ launch }) => {
  const { app, page } = await launch({ args })
  await ready(page)
  await page.evaluate('setTimeout(() => { for (;;); }, 0); null').catch(() => {})
  const closed = app.waitForEvent('close')
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.close())
  await closed
})

test('the page has the verbs and nothing else of main', async ({ launch }) => {
  const { app, page } = await launch({ args })
  await ready(page)
  expect(page.url()).toBe('pinwise://app/index.html')
  expect(await page.evaluate('[typeof require, typeof process]')).toEqual([
    'undefined',
    'undefined',
  ])
  const preferences = await app.evaluate(({ webContents }) => {
    const contents = webContents.getAllWebContents()[0] as unknown as Record<string, () => object>
    return contents.getLastWebPreferences!()
  })
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true })

  await expect(saveSettings(page, { zoom: 99 })).rejects.toThrow('Refused saveSettings')
  const words = `pinwise.loadWords({ language: '../..', kind: 'secrets', length: 4 })`
  await expect(page.evaluate(words)).rejects.toThrow('Refused loadWords')
  const unasked = `pinwise.readClassFiles(['Ann.pinwise'])`
  await expect(page.evaluate(unasked)).rejects.toThrow('no such file was dropped')
  expect((await frameOf(app)).zoom).toBe(1)
})

test('another page with the preload is refused at the gate', async ({ launch }) => {
  const { app, page } = await launch({ args })
  await ready(page)
  await app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0]!.loadURL('pinwise://manual/index.html'),
  )
  await expect(page.evaluate('pinwise.readClipboard()')).rejects.toThrow('Only the game')
})

test('the page cannot leave, open windows, load from outside or get permissions', async ({
  launch,
}) => {
  let requests = 0
  const server = createServer((_request, response) => response.end(String(++requests)))
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`
  const { app, page } = await launch({ args })
  await guess(page, 'WINE')

  const outcomes = await page.evaluate(async (url) => {
    const inline = Object.assign(document.createElement('script'), { text: 'window.ran = true' })
    document.head.append(inline)
    const image = Object.assign(new Image(), { src: url })
    return {
      inline: 'ran' in window,
      fetched: await fetch(url, { mode: 'no-cors' }).then(
        () => true,
        () => false,
      ),
      image: await image.decode().then(
        () => true,
        () => false,
      ),
      opened: open(url) !== null,
      notifications: await Notification.requestPermission(),
    }
  }, url)
  expect(outcomes).toEqual({
    inline: false,
    fetched: false,
    image: false,
    opened: false,
    notifications: 'denied',
  })

  const stopped = await app.evaluate(({ webContents }, url) => {
    const contents = webContents.getAllWebContents()[0]!
    void contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`)
    return new Promise((done) =>
      contents.once('will-frame-navigate', (event) => done(event.defaultPrevented)),
    )
  }, url)
  expect([stopped, requests, app.windows().length]).toEqual([true, 0, 1])
  server.close()
})

test('the request that keeps the page loading outlasts a garbage collection in main', async ({
  launch,
}) => {
  const { app, page } = await launch({ args })
  await ready(page)
  await page.waitForLoadState('load')
  const ask = (src: string) =>
    page.evaluateHandle((src) => Object.assign(new Image(), { src }), src)
  const isOver = (image) => image.evaluate(({ complete }) => complete)
  const laterRequestEnds = async (name: string) => {
    const missing = await ask(name)
    await expect.poll(() => isOver(missing)).toBe(true)
  }

  const held = await ask(NEVER_ANSWERED)
  await laterRequestEnds('before.png')
  await app.evaluate(() => {
    process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc')
    process.getBuiltinModule('node:vm').runInNewContext('gc()')
  })
  await laterRequestEnds('after.png')
  expect(await isOver(held)).toBe(false)
})

test('the first board is reached without what can be loaded later', () => {
  const kilobytesOf = (folder: string, name: RegExp) =>
    statSync(
      join(
        folder,
        readdirSync(folder).find((file) => name.test(file)),
      ),
    ).size / 1000
  // About a sixth above today's. zod, the migration, the reasoning or a dialog would break them.
  expect(kilobytesOf('out/main', /^main\.cjs/)).toBeLessThan(26)
  expect(kilobytesOf('out/main', /^session-/)).toBeLessThan(165)
  expect(kilobytesOf('out/renderer/assets', /^index-.*\.js/)).toBeLessThan(560)
})
