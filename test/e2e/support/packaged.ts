import { chromium } from '@playwright/test'
import { execFileSync, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, copyFileSync, cpSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { basename, dirname, join, resolve } from 'node:path'
import { noDisplay, privateEnv, runToEnd, type Env } from '../../../scripts/setup/drive'
import { root } from '../../../scripts/setup/paths'
import { run } from '../../../scripts/setup/programs'
import { test as base, expect, killTree } from './app'
import { guess, result, row } from './game'
import { beat, playLesson, puzzleOn } from './lessons'
import { askedMeaning } from './practice'

export const isLinux = process.platform === 'linux'
export const isMac = process.platform === 'darwin'
export const isWindows = process.platform === 'win32'

function buildPackage() {
  run(process.execPath, ['scripts/run.js', 'package'])
  const file = readdirSync(join(root, 'dist')).find((name) => /\.(AppImage|exe|dmg)$/.test(name))
  return join(root, 'dist', file!)
}

/** Puts the package into `folder` as a player would, and returns the program to start. */
export function install(artifact: string, folder: string, name = basename(artifact)) {
  mkdirSync(folder, { recursive: true })
  if (artifact.endsWith('.zip')) {
    execFileSync(join(process.env.SystemRoot!, 'System32/tar.exe'), ['-xf', artifact], {
      cwd: folder,
    })
    return join(folder, 'Pinwise.exe')
  }
  if (!isMac) {
    copyFileSync(artifact, join(folder, name))
    chmodSync(join(folder, name), 0o755)
    return join(folder, name)
  }
  const disk = join(dirname(folder), 'disk')
  execFileSync('hdiutil', ['attach', artifact, '-nobrowse', '-mountpoint', disk])
  execFileSync('ditto', [join(disk, 'Pinwise.app'), join(folder, 'Pinwise.app')])
  execFileSync('hdiutil', ['detach', disk, '-force'])
  return join(folder, 'Pinwise.app/Contents/MacOS/Pinwise')
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address()
  await once(server.close(), 'close')
  return port
}

interface OpenOptions {
  env?: Env
  uid?: number
  gid?: number
  cwd?: string
  shell?: boolean
}

export const test = base.extend({
  /** The package for this system: built once, unless PINWISE_PACKAGE names one. */
  artifact: [
    async ({}, use) => use(resolve(root, process.env.PINWISE_PACKAGE || buildPackage())),
    { scope: 'worker', timeout: 900_000 },
  ],

  /** An AppImage is mounted where FUSE allows that, and unpacks itself elsewhere. */
  packageEnv: [
    async ({ artifact }, use) => {
      const cannotMount = isLinux && /fuse/i.test(`${spawnSync(artifact, ['--version']).stderr}`)
      await use(cannotMount ? { APPIMAGE_EXTRACT_AND_RUN: '1' } : {})
    },
    { scope: 'worker' },
  ],

  /**
   * Starts a program and joins its window. The fuses lock Playwright's own launcher out, so this
   * goes through Chromium's debugging port.
   */
  open: async ({ home }, use) => {
    const children = []
    await use(async (program: string, args: string[], options: OpenOptions = {}) => {
      const port = await freePort()
      // On Windows, Electron exits if anything follows a URL, so that stays last.
      const urls = args.filter((arg) => arg.startsWith('http://'))
      const others = args.filter((arg) => !urls.includes(arg))
      const child = spawn(
        program,
        [...others, '--lang=en', `--remote-debugging-port=${port}`, ...urls],
        {
          cwd: home,
          ...options,
          env: privateEnv(home, options.env),
          detached: !isWindows,
          stdio: ['ignore', 'ignore', 'pipe'],
        },
      )
      children.push(child)
      const ended = once(child, 'exit')
      let errors = ''
      child.stderr.on('data', (chunk) => (errors += chunk))

      let browser
      const connect = async () => {
        const address = `http://127.0.0.1:${port}`
        browser ??= await chromium.connectOverCDP(address, { timeout: 20_000 }).catch(() => null)
        return browser?.contexts()[0]?.pages().length > 0 || child.exitCode !== null
      }
      await expect.poll(connect, { timeout: 120_000 }).toBe(true)
      expect(child.exitCode, errors).toBeNull()
      const context = browser.contexts()[0]
      context.setDefaultTimeout(30_000)

      const quit = async () => {
        const session = await browser.newBrowserCDPSession()
        // The app is gone before it can answer.
        session.send('Browser.close').catch(() => {})
        expect((await ended)[0], errors).toBe(0)
      }
      return { page: context.pages()[0], quit, kill: () => killTree(child) }
    })
    for (const child of children) await killTree(child)
  },
})

/** Plays a game whose secret is THIS, and wins it in the second row. */
export async function winWithThis(page) {
  await guess(page, 'THEM', 'THIS')
  await expect(row(page, 'Row 1: THEM, 2 black, 0 white')).toBeVisible()
  await expect(result(page)).toContainText('You won')
}

/** Both need parts that are loaded late: the workbook's reader in main, the worker in the page. */
export async function importAndPuzzle(open, program: string, home: string, options: OpenOptions) {
  const data = `--data-dir=${join(home, 'workbook-data')}`
  const workbook = join(root, 'test/cases/class-lists/classe.xlsx')
  const env = privateEnv(home, { ...noDisplay, ...options.env })
  const flags = [data, '--lang=fr', '--import-words', workbook]
  expect(await runToEnd(program, flags, { cwd: home, ...options, env })).toMatchObject({ code: 0 })
  const list = readFileSync(join(home, 'workbook-data/wordlists/classe.json'), 'utf8')
  expect(JSON.parse(list).words).toContain('ECOLE')

  const { page, quit } = await open(program, [data, '--game=puzzle-colours', '--grade=2'], options)
  await guess(page, (await puzzleOn(page, 'puzzle-colours')).secret)
  await expect(result(page)).toContainText('You won')
  await quit()
}

const PETS = { cat: 'chat', two: 'deux', computer: 'ordinateur' }

/** The migration, the training and the practice are all loaded late, in main and in the page. */
export async function upgradeTrainAndPractise(
  open,
  program: string,
  home: string,
  options: OpenOptions,
) {
  const dataOf = (format: number) => `--data-dir=${join(home, `format-${format}`)}`
  const env = privateEnv(home, { ...noDisplay, ...options.env })
  for (const format of [1, 2]) {
    const sample = join(root, `test/data-folders/format-${format}`)
    cpSync(join(sample, 'data'), join(home, `format-${format}`), { recursive: true })
    const { page, quit } = await open(program, [dataOf(format)], options)
    await expect(page.locator('main')).toContainText('Zoë')
    await quit()

    const csv = join(home, `format-${format}.csv`)
    const flags = [dataOf(format), '--export-csv', csv]
    expect(await runToEnd(program, flags, { cwd: home, ...options, env })).toMatchObject({
      code: 0,
    })
    const idsIn = (path: string) =>
      readFileSync(path, 'utf8')
        .match(/^[^,\r\n]+/gm)
        .slice(1)
    // What waited on the computer that wrote the sample is not in its folder.
    const waited = readFileSync(join(sample, 'local/unwritten.jsonl'), 'utf8')
    const games = idsIn(join(sample, 'export.csv')).filter((id) => !waited.includes(id))
    expect(games.length).toBeGreaterThan(10)
    expect(idsIn(csv)).toEqual(expect.arrayContaining(games))
  }

  const training = await open(program, [dataOf(1), '--train', '--player=Newcomer'], options)
  await expect(beat(training.page)).toBeVisible()
  await playLesson(training.page)
  await training.page.keyboard.press('Space')
  await expect(training.page.getByRole('heading', { level: 1 })).toContainText('Lesson 2')
  await training.quit()

  const { page, quit } = await open(
    program,
    [dataOf(2), '--practise=Pets', '--player=Newcomer'],
    options,
  )
  await guess(page, PETS[await askedMeaning(page)])
  await expect(result(page)).toContainText('Right first time')
  await quit()
}
