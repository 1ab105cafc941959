import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { crc32 } from 'node:zlib'
import * as z from 'zod'
import { version } from '../../../package.json'
import { parseJson, writeAtomically } from './files'
import { linesOf, sizeOf, surveyOf } from './line-file'

/** Raise the number when the rules or the body change between two releases. */
const WRITER = `Pinwise ${version}, cache 3`

const headSchema = z.object({
  writer: z.literal(WRITER),
  /** How much of the history the cache stands for, and the checksum of that. */
  bytes: z.int().min(0),
  checksum: z.int(),
  /** The lines of unknown kinds, counted from 1. */
  unknownLines: z.array(z.int()),
  bodyChecksum: z.int(),
})

/** The first part of a history, which a check has found free of damage. */
export type Checked = Pick<z.infer<typeof headSchema>, 'bytes' | 'unknownLines'> & { lines: number }

/**
 * What this version knows of a long history: in its first line, how much is checked; in the body,
 * what the statistics need of that part. It is ignored once those bytes change.
 */
export class HistoryCache {
  private readonly path: string

  constructor(
    private readonly historyPath: string,
    localFolder: string,
  ) {
    this.path = join(localFolder, 'history.cache')
  }

  async checked(): Promise<Checked | null> {
    try {
      for await (const { lines } of linesOf(this.path, 0, await sizeOf(this.path))) {
        return await this.verify(lines[0] ?? '')
      }
    } catch {
      // The history itself is read instead.
    }
    return null
  }

  /** A cache that no longer fits is removed, as it may hold results that were cleared. */
  async read(): Promise<{ bytes: number; body: Buffer } | null> {
    const content = await readFile(this.path).catch(() => null)
    if (!content) return null
    const start = content.indexOf('\n') + 1
    const head = await this.verify(content.toString('utf8', 0, start))
    const body = content.subarray(start)
    if (head?.bodyChecksum === crc32(body)) return { bytes: head.bytes, body }
    await rm(this.path, { force: true })
    return null
  }

  async write({ bytes, unknownLines }: Checked, body: readonly string[]): Promise<void> {
    const { checksum } = await surveyOf(this.historyPath, bytes)
    const bodyChecksum = body.reduce((sum, line) => crc32(line, sum), 0)
    const head = { writer: WRITER, bytes, checksum, unknownLines, bodyChecksum }
    await writeAtomically(this.path, [`${JSON.stringify(head)}\n`, ...body])
  }

  private async verify(line: string): Promise<(z.infer<typeof headSchema> & Checked) | null> {
    const head = headSchema.safeParse(parseJson(line)).data
    if (!head) return null
    const { checksum, lines } = await surveyOf(this.historyPath, head.bytes)
    return checksum === head.checksum ? { ...head, lines } : null
  }
}
