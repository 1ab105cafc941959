import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { fail, ok } from '../../../src/core/basics/result'
import { loadTranslator } from '../../../src/core/text/languages'
import { chooseOutput, exitWith } from '../../../src/main/cli/output'
import { showMacMenu } from '../../../src/main/window/mac-menu'

const electron = vi.hoisted(() => ({
  app: { exit: vi.fn() },
  dialog: { showErrorBox: vi.fn() },
  Menu: { buildFromTemplate: (template) => template, setApplicationMenu: vi.fn() },
}))
vi.mock('electron', () => electron)

const { platform } = process
const refusal = fail({ key: 'cli.dateOrderAlone' })
const cause = '--date-order only goes with --import-csv.'
let folder

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'pinwise-'))
  vi.clearAllMocks()
})

afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform })
  vi.unstubAllEnvs()
  rmSync(folder, { recursive: true })
})

function bePortable() {
  Object.defineProperty(process, 'platform', { value: 'win32' })
  vi.stubEnv('PORTABLE_EXECUTABLE_DIR', folder)
}

function exitCodeOf(reply) {
  return new Promise((resolve) => {
    electron.app.exit.mockImplementation(resolve)
    void exitWith(reply, 'en')
  })
}

test('the portable .exe shows a refusal in a dialog', async () => {
  bePortable()
  expect(await exitCodeOf(refusal)).toBe(1)
  expect(electron.dialog.showErrorBox).toHaveBeenCalledWith('Pinwise', cause)
})

test.each([
  [ok('Größe'), 0, 'Größe\n'],
  [refusal, 1, `${cause}\n`],
])('--output takes %j, and no dialog holds a script up', async (reply, code, text) => {
  bePortable()
  const output = join(folder, 'answer.txt')
  expect(chooseOutput({ output }).ok).toBe(true)
  expect(await exitCodeOf(reply)).toBe(code)
  expect(readFileSync(output, 'utf8')).toBe(text)
  expect(electron.dialog.showErrorBox).not.toHaveBeenCalled()
})

test('--output refuses the file of another flag, and one that it cannot write', () => {
  const file = join(folder, 'words.txt')
  writeFileSync(file, 'cat')
  expect(chooseOutput({ output: file, importWords: file }).error.key).toBe('cli.outputTaken')
  expect(readFileSync(file, 'utf8')).toBe('cat')
  expect(chooseOutput({ output: join(folder, 'missing/answer.txt') }).ok).toBe(false)
})

test('the menu bar of macOS closes a window, and follows the language', async () => {
  for (const language of ['en', 'en', 'de']) showMacMenu(await loadTranslator(language))
  const closers = electron.Menu.setApplicationMenu.mock.calls.map(([menus]) =>
    menus.flatMap(({ submenu }) => submenu).find(({ role }) => role === 'close'),
  )
  expect(closers.map(({ label }) => label)).toEqual(['Close Window', 'Fenster schließen'])
})
