import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { cannotWrite, codeOf, makeFolder } from '../disk/files'

/** The format of everything under `computers/` and in `backups/`. */
export const FORMAT = 3

/** A virus scanner or a sync tool may hold a file for a moment, which is worth no message. */
export const HELD = { tries: 10, ms: 100 }

/** A token that a kill has left behind is removed after this long. */
const TOKEN_LIFE_MS = 90 * 86_400_000
/** What a kill leaves of a file that was being written whole. */
const TEMPORARY = /\.jsonl?\.\d+$/

export interface Found {
  path: string
  size: number
  /** Changes when the file does. */
  signature: string
}

export const randomName = (): string => randomBytes(6).toString('hex')

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch {
    return []
  }
}

export function lookAt(path: string): Found | undefined {
  try {
    const { size, mtimeMs } = statSync(path)
    return { path, size, signature: `${size} ${mtimeMs}` }
  } catch {
    return undefined
  }
}

/**
 * The data folder, and this computer's own folder within it. It is made at most once: one that
 * goes away, as on a pulled stick, is waited for, and another in its place is not taken for it.
 */
export class DataFolder {
  /** Names this run's token, an empty file by which the folder is known under any path. */
  readonly run = randomName()
  /** Whether a window uses it, in which what cannot be written waits. */
  isOpen = false
  hasToken = false
  /** Tells the folder from its copies where no token can be written. Empty until it exists. */
  fingerprint: string
  computer = ''

  constructor(readonly path: string) {
    this.fingerprint = fingerprintOf(path)
  }

  get own(): string {
    return join(this.path, 'computers', this.computer)
  }

  get isThere(): boolean {
    if (this.hasToken) return this.holdsToken(this.run)
    if (this.isOpen && this.fingerprint) return fingerprintOf(this.path) === this.fingerprint
    return existsSync(this.path)
  }

  get gone(): Reply<never> {
    return fail({ key: 'data.folderGone', values: { folder: this.path } })
  }

  holdsToken(run: string): boolean {
    return existsSync(this.tokenOf(run))
  }

  isOwn(path: string): boolean {
    return path.startsWith(this.own + sep)
  }

  computers(): string[] {
    return namesIn(join(this.path, 'computers'))
  }

  /** macOS leaves a "._" file beside each file on a USB stick. */
  logs(ids?: string[]): Found[] {
    return this.find(/^[^.].*\.jsonl$/i, ids)
  }

  /** The computers' files of one kind. A sync tool's copy keeps the start and the end of a name. */
  find(pattern: RegExp, ids = this.computers()): Found[] {
    const computers = join(this.path, 'computers')
    return ids.flatMap((id) => {
      const folder = computers + sep + id
      return namesIn(folder).flatMap(
        (name) => (pattern.test(name) && lookAt(folder + sep + name)) || [],
      )
    })
  }

  /** Runs a write to one of its files, and names the cause if that fails. */
  async write<T>(file: string, work: () => Promise<T>, tries = HELD.tries): Promise<Reply<T>> {
    try {
      if (!this.fingerprint) {
        makeFolder(this.path)
        this.fingerprint = fingerprintOf(this.path)
      }
      if (!this.isThere) return this.gone
      makeFolder(this.own)
      if (this.isOpen && !this.hasToken) {
        writeFileSync(this.tokenOf(this.run), '')
        this.hasToken = true
      }
      return ok(await work())
    } catch (error) {
      if (tries > 0 && codeOf(error) === 'EBUSY') {
        await pause(HELD.ms)
        return this.write(file, work, tries - 1)
      }
      return this.fingerprint && !this.isThere ? this.gone : fail(cannotWrite(file, error))
    }
  }

  /** Removes what kills have left behind. Only the one process that writes may call it. */
  sweep(): void {
    for (const name of namesIn(this.own)) {
      const path = join(this.own, name)
      const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0)
      const isStale = name.startsWith('run-') && !name.endsWith(this.run) && age > TOKEN_LIFE_MS
      if (isStale || TEMPORARY.test(name)) remove(path)
    }
  }

  /** For when nothing of that run waits any more. */
  dropToken(run: string): void {
    remove(this.tokenOf(run))
    if (run === this.run) this.hasToken = this.isOpen = false
  }

  private tokenOf(run: string): string {
    return join(this.own, `run-${run}`)
  }
}

/** For a file that does no harm if it stays. */
export function remove(path: string): void {
  try {
    rmSync(path, { force: true })
  } catch {
    // The next start tries again.
  }
}

function fingerprintOf(path: string): string {
  try {
    const { dev, ino, birthtimeMs } = statSync(path)
    return `${dev} ${ino} ${birthtimeMs}`
  } catch {
    return ''
  }
}
