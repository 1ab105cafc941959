// What could not be written waits on this computer, a file to a run, until it can go home.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Stray } from '../../core/api/data'
import { makeFolder, parseJson, writeAtomically } from '../disk/files'
import { FORMAT, namesIn, remove, type DataFolder } from './data-folder'
import { checkLine, type Line } from './lines'
import type { ListChange } from './list-files'
import { isCell, type Cell } from './state'

export interface Unwritten {
  lines: Line[]
  cells: [string, Cell][]
  lists: [string, ListChange][]
  /** The names of those whom it belongs to, to ask by. */
  players: string[]
}

interface WaitingFile extends Unwritten {
  format: number
  folder: string
  /** The runs whose tokens its folder holds, and what tells that folder if there are none. */
  tokens: string[]
  fingerprint: string
}

export class Waiting {
  private readonly path: string
  /** Earlier runs' files that this run has taken over, with their tokens. */
  private readonly taken = new Map<string, string[]>()
  private isKept = false

  constructor(
    private readonly folder: DataFolder,
    home: string,
  ) {
    this.path = join(home, 'waiting')
  }

  /** Takes over what belongs in this data folder. Copies of it have no token of the same run. */
  takeOwn(): Unwritten[] {
    const { folder } = this
    const isHome = ({ tokens, fingerprint }: WaitingFile): boolean =>
      tokens.some((run) => folder.holdsToken(run)) ||
      // The root of a stick may have no time of birth, and then looks like any other stick's.
      (tokens.length === 0 &&
        fingerprint === folder.fingerprint &&
        /[^ ] [1-9][^ ]*$/.test(fingerprint))
    return this.files().flatMap(([run, file]) => (isHome(file) && this.take(run)) || [])
  }

  /** What waits for a folder that is not known to be this one. */
  strays(): Stray[] {
    return this.files().map(([id, { folder, players, lines }]) => ({
      id,
      folder,
      players,
      games: lines.filter(({ kind }) => kind === 'played').length,
    }))
  }

  take(run: string): Unwritten | undefined {
    const [, file] = this.files().find(([id]) => id === run) ?? []
    if (file)
      this.taken.set(
        run,
        file.tokens.filter((token) => this.folder.holdsToken(token)),
      )
    return file
  }

  /** Says whether it is safe now. */
  async keep(unwritten: Unwritten): Promise<boolean> {
    const { run, hasToken, path: folder, fingerprint } = this.folder
    const taken = [...this.taken]
    const tokens = [...(hasToken ? [run] : []), ...taken.flatMap(([, tokens]) => tokens)]
    const lines = unwritten.lines.map((line) => ({ format: FORMAT, ...line }))
    const file: WaitingFile = { format: FORMAT, folder, tokens, fingerprint, ...unwritten, lines }
    try {
      makeFolder(this.path)
      await writeAtomically(this.fileOf(run), JSON.stringify(file))
    } catch {
      return false
    }
    this.isKept = true
    for (const [earlier] of taken) remove(this.fileOf(earlier))
    return true
  }

  /** For when all has reached the data folder. */
  clear(): void {
    if (this.isKept) remove(this.fileOf(this.folder.run))
    for (const [run, tokens] of this.taken) {
      remove(this.fileOf(run))
      for (const token of tokens) this.folder.dropToken(token)
    }
    this.taken.clear()
    this.isKept = false
  }

  private fileOf(run: string): string {
    return join(this.path, `${run}.json`)
  }

  /** A file that this version cannot read in full is left where it is. */
  private files(): [run: string, file: WaitingFile][] {
    return namesIn(this.path).flatMap((name): [string, WaitingFile][] => {
      const run = /^(\w+)\.json$/.exec(name)?.[1]
      if (!run || run === this.folder.run || this.taken.has(run)) return []
      try {
        const file = parseJson(readFileSync(this.fileOf(run), 'utf8')) as WaitingFile
        const lines = file.lines.map(checkLine).filter((line) => typeof line === 'object')
        const isWhole = lines.length === file.lines.length && file.cells.every(isCell)
        const hasAll = [file.lists, file.tokens, file.players].every(Array.isArray)
        return file.format === FORMAT && isWhole && hasAll ? [[run, { ...file, lines }]] : []
      } catch {
        return []
      }
    })
  }
}
