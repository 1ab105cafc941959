import { open, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok, type Result } from '../../core/result'
import { cannotRead } from './files'

/** Why bytes are no text: an office document, any other binary file, or text with broken bytes. */
export type DecodeFault = 'office' | 'binary' | 'encoding'

/** Zip (.xlsx, .ods, .docx, .numbers) and the compound files of .xls and .doc. */
const OFFICE_SIGNATURES = ['504b0304', 'd0cf11e0']
const PDF_SIGNATURE = '25504446'
const SAMPLE_BYTES = 4096

/** Bytes 0x80 to 0x9F, where Windows-1252 is not Latin-1. Some Node versions decode them wrongly. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

/** Reads UTF-8, UTF-16 in either byte order (each with or without a BOM) and Windows-1252. */
export function decodeText(input: Uint8Array): Result<string, DecodeFault> {
  const bytes = Buffer.from(input.buffer, input.byteOffset, input.byteLength)
  const start = bytes.toString('hex', 0, 4)
  if (OFFICE_SIGNATURES.includes(start)) return fail('office')
  if (start === PDF_SIGNATURE) return fail('binary')

  const wide = utf16Order(bytes, start)
  const text = wide ? decodeStrictly(bytes, wide) : decodeNarrow(bytes, start.startsWith('efbbbf'))
  if (looksBinary(text ?? new TextDecoder(wide ?? 'utf-8').decode(bytes))) return fail('binary')
  if (text === null) return fail('encoding')
  // Programs that do not know the BOM add a second one; DOS ends a file with Ctrl+Z.
  const clean = text.replace(/^\uFEFF+/, '')
  return ok(clean.endsWith('\x1a') ? clean.slice(0, -1) : clean)
}

/** Reads a text file. One of more than `limit` bytes is refused before any of it is read. */
export async function readTextFile(path: string, limit: number): Promise<Reply<string>> {
  const file = basename(path)
  try {
    const found = await stat(path)
    if (!found.isFile()) return fail({ key: 'textFile.notAFile', values: { file } })
    if (found.size > limit) {
      return fail({ key: 'textFile.tooLarge', values: { file, megabytes: megabytes(limit) } })
    }
    const handle = await open(path)
    const text = decodeText(await handle.readFile().finally(() => handle.close()))
    return text.ok ? text : fail({ key: `textFile.${text.error}`, values: { file } })
  } catch (error) {
    return fail(cannotRead(path, error))
  }
}

/** A limit may be stated in millions of bytes or in multiples of 1024². */
function megabytes(limit: number): number {
  return limit % 1024 === 0 && limit % 1000 !== 0 ? limit / 1024 ** 2 : limit / 1e6
}

/** Without a BOM, UTF-16 shows by its zero bytes: Latin letters have one each, always on one side. */
function utf16Order(bytes: Buffer, start: string): 'utf-16le' | 'utf-16be' | null {
  if (start.startsWith('fffe')) return 'utf-16le'
  if (start.startsWith('feff')) return 'utf-16be'
  const sample = bytes.subarray(0, SAMPLE_BYTES)
  const zerosAt = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length
  const [even, odd] = [zerosAt(0), zerosAt(1)]
  if (Math.abs(odd - even) <= sample.length / 8) return null
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function decodeStrictly(bytes: Buffer, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    return null
  }
}

function decodeNarrow(bytes: Buffer, saysUtf8: boolean): string | null {
  const text = decodeStrictly(bytes, 'utf-8')
  if (text !== null || saysUtf8) return text
  // UTF-8 with a few broken bytes is not Windows-1252: read as that, every accent would be garbled.
  const lenient = bytes.toString('utf8')
  const broken = lenient.match(/\uFFFD/g)?.length ?? 0
  const intact = lenient.match(/[\xa0-\u017f\u2000-\ufffc]/g)?.length ?? 0
  if (intact >= broken) return null
  return bytes
    .toString('latin1')
    .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80))
}

function looksBinary(text: string): boolean {
  const sample = text.slice(0, SAMPLE_BYTES)
  const controls = [...sample].filter((unit) => unit < ' ' && !'\t\n\v\f\r\x1a'.includes(unit))
  return text.includes('\0') || controls.length > Math.max(2, sample.length / 50)
}
