import fc from 'fast-check'
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { decodeText, readTextFile } from '../../../../src/main/disk/text-file'

const TEXT = 'Name;Wort\r\nZoë 🎲;Bär\r\n'
const utf16 = (text) => Buffer.from(text, 'utf16le')

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${TEXT}`)],
    ['UTF-16 LE', utf16(TEXT)],
    ['UTF-16 LE with a BOM', utf16(`\uFEFF${TEXT}`)],
    ['UTF-16 BE', utf16(TEXT).swap16()],
    ['UTF-16 BE with a BOM', utf16(`\uFEFF${TEXT}`).swap16()],
  ])('reads %s', async (_, bytes) => {
    expect(await decodeText(bytes)).toEqual({ ok: true, value: TEXT })
  })

  it('reads Windows-1252, also where it is not Latin-1', async () => {
    const bytes = Buffer.from('B\xe4r c\x9cur \x80 \x92 Fu\xdf\x94', 'latin1')
    expect(await decodeText(bytes)).toEqual({ ok: true, value: 'Bär cœur € ’ Fuß”' })
  })

  it('finds an accent at the end of a long file', async () => {
    const text = `${'word\n'.repeat(100_000)}Bär`
    for (const encoding of ['utf8', 'latin1'] as const) {
      expect((await decodeText(Buffer.from(text, encoding))).value.slice(-3)).toBe('Bär')
    }
  })

  it('reads an empty file', async () => {
    expect(await decodeText(new Uint8Array())).toEqual({ ok: true, value: '' })
  })

  it.each([
    ['office', Buffer.from('504b030414000600', 'hex')],
    ['binary', Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['binary', Buffer.from('%PDF-1.7')],
    ['binary', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ])('refuses with the cause %s', async (error, bytes) => {
    expect(await decodeText(bytes)).toEqual({ ok: false, error })
  })

  it('gives text or a cause, for any bytes', async () => {
    await fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 64 }), async (bytes) => {
        const text = await decodeText(bytes)
        if (text.ok) expect(text.value).toBeTypeOf('string')
        else expect(['office', 'binary']).toContain(text.error)
      }),
    )
  })
})

describe('readTextFile', () => {
  const folder = mkdtempSync(join(tmpdir(), 'pinwise-'))
  const path = join(folder, 'a.txt')
  afterAll(() => rmSync(folder, { recursive: true }))

  it('reads up to the limit and refuses past it', async () => {
    writeFileSync(path, 'word')
    expect(await readTextFile(path, 4)).toEqual({ ok: true, value: 'word' })
    truncateSync(path, 2_000_001)
    expect(await readTextFile(path, 2_000_000)).toEqual({
      ok: false,
      error: { key: 'textFile.tooLarge', values: { file: 'a.txt', megabytes: 2 } },
    })
  })

  it('names a missing file and a folder', async () => {
    expect((await readTextFile(join(folder, 'none'), 9)).error.values.code).toBe('ENOENT')
    expect((await readTextFile(folder, 9)).error.key).toBe('textFile.notAFile')
  })
})
