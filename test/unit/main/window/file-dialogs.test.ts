import { EventEmitter } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'

const electron = vi.hoisted(() => ({ app: {}, dialog: {} }))
vi.mock('electron', () => electron)

const CSV = { title: 'Export', stem: 'games', filters: [{ name: 'CSV', extensions: ['csv'] }] }
let home, dialogs

beforeEach(async () => {
  home = mkdtempSync(join(tmpdir(), 'pinwise-'))
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home)
  for (const place of ['documents', 'downloads']) mkdirSync(join(home, place))
  electron.app.getPath = (place) => join(home, place)
  vi.resetModules()
  dialogs = await import('../../../../src/main/window/file-dialogs')
})

afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(home, { recursive: true })
})

/** With `choose`, the player plays by ear, and that is the page's answer. */
function frontOf(choose?) {
  const webContents = Object.assign(new EventEmitter(), { isCrashed: () => false })
  return {
    translator: () => loadTranslator('en'),
    window: () => ({ webContents }),
    playsByEar: () => Boolean(choose),
    send: (name, offer) => name === 'chooseFile' && choose(offer, webContents),
  }
}
const answering = (choice) => frontOf(() => dialogs.fileChosen(choice))

function put(path, time = 0) {
  mkdirSync(dirname(join(home, path)), { recursive: true })
  writeFileSync(join(home, path), '')
  utimesSync(join(home, path), time, time)
}

test('without Documents the dialog opens elsewhere, and a typed name gets its ending', async () => {
  electron.app.getPath = (place) => {
    if (place === 'documents') throw new Error('Failed to get documents path')
    return join(home, place)
  }
  electron.dialog.showSaveDialog = vi.fn(async () => ({ filePath: join(home, 'week 1.2') }))
  expect(await dialogs.chooseSavePath(frontOf(), CSV)).toBe(join(home, 'week 1.2.csv'))
  const [, { defaultPath }] = electron.dialog.showSaveDialog.mock.lastCall
  expect(defaultPath).toBe(join(home, 'downloads', 'games.csv'))

  put('week 1.2.csv')
  expect(await dialogs.chooseSavePath(frontOf(), CSV)).toBe(join(home, 'week 1.2 (2).csv'))
})

test.each([
  ['Unit 3: Bär', 'Unit 3_ Bär.csv'],
  ['../..\\up', '_._.._up.csv'],
  ['nul', '_nul.csv'],
  [' ', 'games.csv'],
  ['mine.CSV', 'mine.csv'],
  ['taken', 'taken (2).csv'],
])('by ear, the name "%s" stays in the chosen folder and replaces nothing', async (stem, file) => {
  put('documents/taken.csv')
  const path = await dialogs.chooseSavePath(answering({ folder: 0, kind: 0, stem }), CSV)
  expect(path).toBe(join(home, 'documents', file))
})

test('by ear, the files that fit are offered, newest first, and no others can be chosen', async () => {
  put('documents/old.csv', 1)
  put('documents/letter.docx', 9)
  put('downloads/7b/Ann.csv', 2)
  put('downloads/7b/Ben.CSV', 3)
  put('downloads/7b/._Ben.csv', 4)
  let offered
  const front = frontOf(({ folders }) => {
    offered = folders
    dialogs.fileChosen({ folder: 0, files: [1, 7] })
  })
  expect(await dialogs.chooseFiles(front, CSV)).toEqual([join(home, 'downloads/7b/Ann.csv')])
  expect(offered).toEqual([
    { name: '7b (Downloads)', files: ['Ben.CSV', 'Ann.csv'] },
    { name: 'Documents', files: ['old.csv'] },
  ])
  expect(await dialogs.chooseFiles(answering({ folder: 99, files: [0] }), CSV)).toEqual([])
})

test('a page that crashes while choosing has cancelled', async () => {
  const front = frontOf((_, page) => page.emit('render-process-gone'))
  expect(await dialogs.chooseSavePath(front, CSV)).toBeNull()
})

test('by ear, a folder is chosen among the usual ones and those in them', async () => {
  put('Dropbox/notes.txt')
  electron.dialog.showOpenDialog = vi.fn(async () => ({ filePaths: ['/elsewhere'] }))
  const front = frontOf(({ folders }) => {
    const folder = folders.findIndex(({ name }) => name === 'Dropbox (Home folder)')
    dialogs.fileChosen({ folder, files: [] })
  })
  expect(await dialogs.chooseFolder(front, 'Data')).toBe(join(home, 'Dropbox'))
  for (const choice of ['cancelled', { folder: 999, files: [] }]) {
    expect(await dialogs.chooseFolder(answering(choice), 'Data')).toBeNull()
  }
  expect(electron.dialog.showOpenDialog).not.toHaveBeenCalled()
  expect(await dialogs.chooseFolder(answering('systemDialog'), 'Data')).toBe('/elsewhere')
})
