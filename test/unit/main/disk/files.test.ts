import { execFileSync } from 'node:child_process'
import { chmodSync, chownSync, lstatSync, symlinkSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { describe, expect, test } from 'vitest'
import { writeAtomically } from '../../../../src/main/disk/files'
import { makeFolder } from '../storage/support'

describe.skipIf(process.platform === 'win32')('writing (not Windows)', () => {
  test('to a link changes its file, which stays private', async () => {
    const { path, read, write } = makeFolder()
    write('real', 'old')
    chmodSync(path('real'), 0o600)
    symlinkSync(path('real'), path('link'))
    await writeAtomically(path('link'), 'new')
    expect(read('real')).toBe('new')
    expect(lstatSync(path('real')).mode & 0o777).toBe(0o600)
    expect(lstatSync(path('link')).isSymbolicLink()).toBe(true)
  })

  test('to a pipe goes through it', async () => {
    const pipe = makeFolder().path('pipe')
    execFileSync('mkfifo', [pipe])
    const [text] = await Promise.all([readFile(pipe, 'utf8'), writeAtomically(pipe, ['a', 'b'])])
    expect([text, lstatSync(pipe).isFIFO()]).toEqual(['ab', true])
  })
})

test('a write that fails half way leaves the file as it was, and nothing beside it', async () => {
  const { path, read, write, names } = makeFolder()
  write('kept', 'old')
  function* pieces() {
    yield 'half'
    throw new Error('full')
  }
  await expect(writeAtomically(path('kept'), pieces())).rejects.toThrow('full')
  expect([read('kept'), names()]).toEqual(['old', ['kept']])
})

// The last test, as root gives up its rights for good: it may write to any file.
test('a write-protected file is refused', async () => {
  const { path, read, write } = makeFolder()
  write('kept', 'old')
  chmodSync(path('kept'), 0o444)
  await writeAtomically(path('open'), 'old')
  if (process.getuid?.() === 0) {
    const NOBODY = 65534
    for (const name of ['..', '../local', '.', 'kept', 'open'])
      chownSync(path(name), NOBODY, NOBODY)
    process.setgid(NOBODY)
    process.setuid(NOBODY)
  }
  await writeAtomically(path('open'), 'new')
  await expect(writeAtomically(path('kept'), 'new')).rejects.toThrow(/EACCES|EPERM/)
  expect(read('kept')).toBe('old')
})
