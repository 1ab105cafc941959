import { readFileSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { crc32 } from 'node:zlib'
import type { Reply } from '../../core/api/verb'
import { GUEST } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import { cannotRead, isNewer, parseJson, writeAtomically } from '../disk/files'
import { FORMAT, lookAt, type DataFolder, type Found } from './data-folder'

/** A value of null is a removal. */
export interface Cell {
  value: unknown
  stamp: number
}

/** By `GROUP/NAME`. */
export type Cells = Iterable<[key: string, cell: Cell]>

export const groupOf = (kind: string, playerId: string): string =>
  `${kind}:${encodeURIComponent(playerId)}`

export function isCell(entry: [string, unknown]): entry is [string, Cell] {
  const { stamp, value } = (entry[1] ?? {}) as Partial<Cell>
  return Number.isSafeInteger(stamp) && value !== undefined
}

/** The one merge rule. At the same stamp a removal wins, and else any rule that all agree on. */
function beats(cell: Cell, other: Cell | undefined): boolean {
  if (cell.stamp !== other?.stamp) return !other || cell.stamp > other.stamp
  if (cell.value === null || other.value === null) return other.value !== null
  return JSON.stringify(cell.value) > JSON.stringify(other.value)
}

/** Players, settings and games in progress: for each key, the latest of all computers' values. */
export class State {
  /** What this computer has changed, and has not written yet. */
  readonly unsaved = new Map<string, Cell>()
  /** By path, what is wrong with a file. */
  readonly faults = new Map<string, Message>()
  private readonly groups = new Map<string, Map<string, Cell>>()
  private readonly versions = new Map<string, number>()
  /** What this computer's own file is to hold. */
  private readonly own = new Map<string, Cell>()
  private readonly signatures = new Map<string, string>()
  /** For a cell that was read, the computer in whose folder it was. */
  private readonly sources = new WeakMap<Cell, string>()
  private isPartial = false
  /** The own file as it was found, if it is not as this version writes it. */
  private spoilt: { path: string; bytes: Buffer } | undefined
  private changes = 0
  private changesWritten = 0
  /** The highest stamp seen. */
  latest = 0

  constructor(private readonly folder: DataFolder) {}

  private get path(): string {
    return join(this.folder.own, 'state.json')
  }

  /** Whether another program has a file open, so that it could not be read. */
  get isHeld(): boolean {
    return [...this.faults.values()].some(({ values }) => values?.cause === 'busy')
  }

  get isWritten(): boolean {
    return this.changes === this.changesWritten
  }

  get currentPlayerId(): string {
    return `${this.get('all', 'current') ?? GUEST.id}`
  }

  /** undefined for what was never set, or was removed. */
  get(group: string, name: string): unknown {
    return this.groups.get(group)?.get(name)?.value ?? undefined
  }

  /** By name, the removed ones too. */
  cells(group: string): ReadonlyMap<string, Cell> {
    return this.groups.get(group) ?? new Map()
  }

  values(group: string): [name: string, value: unknown][] {
    return [...this.cells(group)].flatMap(([name, { value }]) =>
      value === null ? [] : [[name, value]],
    )
  }

  *all(): Cells {
    for (const [group, cells] of this.groups) {
      for (const [name, cell] of cells) yield [`${group}/${name}`, cell]
    }
  }

  /** The computers from which those values have come. */
  sourcesOf(test: (key: string, value: unknown) => boolean): string[] {
    const cells = [...this.all()].filter(([key, { value }]) => test(key, value))
    return [...new Set(cells.flatMap(([, cell]) => this.sources.get(cell) ?? []))].sort()
  }

  /** Rises with each change to the group. */
  versionOf(group: string): number {
    return this.versions.get(group) ?? 0
  }

  /** A new stamp exceeds every one seen, so a wrong clock does no harm. */
  set(group: string, name: string, value: unknown): void {
    this.change([[`${group}/${name}`, { value, stamp: Math.max(Date.now(), this.latest + 1) }]])
  }

  /** Like `set`, but it gives way to any value that another computer turns out to have. */
  propose(group: string, name: string, value: unknown): void {
    if (this.cells(group).has(name)) this.set(group, name, value)
    else this.change([[`${group}/${name}`, { value, stamp: 0 }]])
  }

  /** Removes only the value that was seen here, and not one that was set later somewhere else. */
  retire(group: string, name: string): void {
    const stamp = this.cells(group).get(name)?.stamp ?? 0
    this.change([[`${group}/${name}`, { value: null, stamp }]])
  }

  /** Makes these cells this computer's own, with the stamps that they have. */
  change(cells: Cells): void {
    for (const [key, cell] of cells) {
      if (!this.put(key, cell, true)) continue
      this.unsaved.set(key, cell)
      this.changes++
    }
  }

  /** Like `change`, for what can be had again, and so need not wait anywhere. */
  carry(cells: Cells): void {
    for (const [key, cell] of cells) if (this.put(key, cell, true)) this.changes++
  }

  /** Takes in the files that have changed, or only this computer's and those of `others`. Says whether a value has. */
  look(others?: string[]): boolean {
    const { folder } = this
    if (!folder.isThere) return false
    this.isPartial = others !== undefined
    const files = folder.find(/^state.*\.json$/i, others && [folder.computer, ...others])
    return files.filter((file) => this.read(file)).length > 0
  }

  /** Takes in the computers that the last look left out. */
  lookAtTheRest(): void {
    if (this.isPartial) this.look()
  }

  /** Gives the write of the state as it is now, so that what it rests on can be written first. */
  prepare(): () => Promise<Reply<void>> {
    const { folder, path } = this
    if (this.isWritten) return async () => ok(undefined)
    const found = folder.isThere ? lookAt(path) : undefined
    if (found) this.read(found)
    const fault = this.faults.get(path)
    if (found && fault?.key === 'data.cannotRead') return async () => fail(fault)
    // A cell to a line, so that what is left of a damaged file can be read.
    const lines = Array.from(this.own, (entry) =>
      entry.map((part) => JSON.stringify(part)).join(':'),
    )
    const changes = this.changes
    const written = new Map(this.unsaved)
    return () =>
      folder.write(path, async () => {
        if (this.spoilt) writeFileSync(this.spoilt.path, this.spoilt.bytes, { flush: true })
        this.spoilt = undefined
        await writeAtomically(path, `{"format":${FORMAT},"state":{\n${lines.join(',\n')}\n}}\n`)
        this.signatures.set(path, lookAt(path)?.signature ?? '')
        for (const [key, cell] of written)
          if (this.unsaved.get(key) === cell) this.unsaved.delete(key)
        this.changesWritten = changes
      })
  }

  private read({ path, signature }: Found): boolean {
    if (this.signatures.get(path) === signature) return false
    let bytes: Buffer
    try {
      bytes = readFileSync(path)
    } catch (error) {
      this.faults.set(path, cannotRead(path, error))
      return false
    }
    this.signatures.set(path, signature)
    this.faults.delete(path)
    const { cells, fault } = parseState(bytes.toString())
    if (fault) {
      // A later version reads its file under this name too, as it would a sync tool's copy.
      const copy = join(this.folder.own, `state-${crc32(bytes).toString(16)}.json`)
      if (path === this.path) {
        this.spoilt = { path: copy, bytes }
        this.changes++
      }
      const file = path === this.path ? copy : path
      this.faults.set(file, { key: fault, values: { file } })
    }
    const [isOwn, computer] = [this.folder.isOwn(path), basename(dirname(path))]
    if (!isOwn) for (const [, cell] of cells) this.sources.set(cell, computer)
    return cells.filter(([key, cell]) => this.put(key, cell, isOwn)).length > 0
  }

  /** Says whether the cell is now the one that counts. */
  private put(key: string, cell: Cell, isOwn: boolean): boolean {
    if (isOwn && beats(cell, this.own.get(key))) this.own.set(key, cell)
    const slash = key.indexOf('/')
    const [group, name] = [key.slice(0, slash), key.slice(slash + 1)]
    const cells = this.groups.get(group) ?? new Map<string, Cell>()
    if (!beats(cell, cells.get(name))) return false
    this.groups.set(group, cells.set(name, cell))
    this.versions.set(group, this.versionOf(group) + 1)
    this.latest = Math.max(this.latest, cell.stamp)
    return true
  }
}

function parseState(text: string): { cells: [string, Cell][]; fault?: Message['key'] } {
  const json = parseJson(text) as { format?: unknown; state?: object } | null | undefined
  if (isNewer(json, FORMAT)) return { cells: [], fault: 'data.newer' }
  const entries = json?.state
    ? Object.entries(json.state)
    : text
        .split('\n')
        .flatMap((line) => Object.entries(parseJson(`{${line.replace(/,\s*$/, '')}}`) ?? {}))
  const cells = entries.filter(isCell)
  const isSound = json?.state && cells.length === entries.length
  return { cells, fault: isSound ? undefined : 'data.damaged.state' }
}
