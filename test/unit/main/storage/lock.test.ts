import { symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { makeFolder } from './support'
import { isCommandRunning, lockForCommand, lockForWindow } from '../../../../src/main/storage/lock'

const app = vi.hoisted(() => ({
  requestSingleInstanceLock: vi.fn(() => true),
  releaseSingleInstanceLock: () => {},
}))
vi.mock('electron', () => ({ app }))

test('a running command keeps others out, but a marker that a kill left behind does not', () => {
  const folders = makeFolder()
  const marker = join(folders.local, 'command.pid')
  writeFileSync(marker, String(process.ppid))
  expect([isCommandRunning(folders), lockForCommand(folders)]).toEqual([true, null])

  utimesSync(marker, 0, 0)
  expect(isCommandRunning(folders)).toBe(false)
  writeFileSync(marker, String(2 ** 30))
  expect(lockForCommand(folders)).toBeTypeOf('function')
})

test('a lock that fails is not taken for a window that is open', () => {
  const folders = makeFolder()
  app.requestSingleInstanceLock.mockReturnValue(false)
  if (process.platform !== 'win32') symlinkSync('other-1', join(folders.local, 'SingletonLock'))
  expect(lockForWindow(folders, { launch: {} })).toBe('failed')
  writeFileSync(join(folders.local, 'window.pid'), String(process.ppid))
  expect(lockForWindow(folders, { launch: {} })).toBe('handedOver')
})
