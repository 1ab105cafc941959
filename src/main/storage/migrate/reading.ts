import { readFile } from 'node:fs/promises'
import { basename } from 'node:path'
import type { Message } from '../../../core/text/translator'
import { cannotRead, parseJson } from '../../disk/files'
import { linesOf } from '../../disk/line-file'
import { decodeText } from '../../disk/text-file'
import type { Found } from '../data-folder'
import { jsonIn } from '../lines'

export type Json = Record<string, unknown>

export const objectOf = (value: unknown): Json =>
  typeof value === 'object' && value !== null ? (value as Json) : {}

export const listOf = (value: unknown): Json[] => (Array.isArray(value) ? value.map(objectOf) : [])

export const isOlder = ({ format }: Json): boolean => format === 1 || format === 2

/** Version 1 wrote UTF-8, but also read its files after an editor had saved them in another way. */
async function asEdited(path: string): Promise<string> {
  const text = await decodeText(await readFile(path))
  return text.ok ? text.value : ''
}

/** The files of formats 1 and 2, read for whatever is intact in them. */
export class OlderFolder {
  /** Whether every file could be read. If not, the next start tries again. */
  isWhole = true
  private readonly told = new Set<string>()

  constructor(
    private readonly files: Found[],
    private readonly notify: (notice: Message) => void,
  ) {}

  get hasPlayed(): boolean {
    return this.files.some(
      ({ path, size }) => size > 0 && /^(more-)?playing|^history/i.test(basename(path)),
    )
  }

  /** In seconds, which is less than any stamp of today's state, and rises if the files change. */
  get stamp(): number {
    const small = this.files.filter(({ path }) => /settings/i.test(basename(path)))
    return Math.max(
      1,
      ...small.map(({ signature }) => Math.floor(Number(signature.split(' ')[1]) / 1000)),
    )
  }

  /** The file of that name and its copies, less those that version 1 had merged already. */
  async named(stem: string): Promise<(Found & { isCopy: boolean })[]> {
    const list = this.files.find(({ path }) => basename(path) === 'merged-copies.json')
    const { copies } = list ? await this.json(list.path) : {}
    return this.files.flatMap((file) => {
      const name = basename(file.path)
      const isMerged = Array.isArray(copies) && copies.includes(`${file.size} ${name}`)
      if (isMerged || !name.toLowerCase().startsWith(stem)) return []
      return { ...file, isCopy: name.replace(/\.jsonl?$/, '') !== stem }
    })
  }

  async json(path: string): Promise<Json> {
    try {
      const text = await readFile(path, 'utf8')
      const json = objectOf(
        (!text.includes('\uFFFD') && parseJson(text)) || parseJson(await asEdited(path)),
      )
      if (isOlder(json)) return json
      this.damaged(path)
    } catch (error) {
      this.failed(cannotRead(path, error))
    }
    return {}
  }

  /** `take` says whether it could use a line. It may be given one twice. */
  async lines(
    { path, size }: Found,
    take: (json: Json) => boolean,
    reached?: (bytes: number) => void,
  ): Promise<void> {
    const isSound = (text: string): boolean => {
      const { values, isDamaged } = jsonIn(text)
      return !values.map((json) => take(objectOf(json))).includes(false) && !isDamaged
    }
    try {
      let hasFault = false
      for await (const { lines, end } of linesOf(path, 0, size)) {
        for (const text of lines) if (text.includes('\uFFFD') || !isSound(text)) hasFault = true
        reached?.(end ?? size)
      }
      if (!hasFault) return
      const edited = await asEdited(path)
      if (!edited || edited.split('\n').map(isSound).includes(false)) this.damaged(path)
    } catch (error) {
      this.failed(cannotRead(path, error))
    }
  }

  damaged(file: string): void {
    this.addNotice({ key: 'data.damaged.older', values: { file } })
  }

  failed(cause: Message): void {
    this.isWhole = false
    this.addNotice(cause)
  }

  private addNotice(notice: Message): void {
    if (this.told.size < this.told.add(JSON.stringify(notice)).size) this.notify(notice)
  }
}
