import { utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test, vi } from 'vitest'
import { makeFolder } from './support'
import { isCommandRunning, lockForCommand } from '../../../../src/main/storage/lock'

vi.mock('electron', () => ({
  app: { requestSingleInstanceLock: () => true, releaseSingleInstanceLock: () => {} },
}))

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
