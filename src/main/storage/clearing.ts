// Clearing games, and bringing them back.
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { basename, join } from 'node:path'
import type { Backup } from '../../core/api/data'
import type { Cleared } from '../../core/api/stats'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { stampOf } from '../../core/basics/stamp'
import type { Entry } from '../../core/stats/entry'
import { cannotRead, makeFolder, writeAtomically } from '../disk/files'
import { appendLines, linesOf, sizeOf } from '../disk/line-file'
import { namesIn, type DataFolder } from './data-folder'
import { visitFile, type History } from './history'
import type { Ledger } from './ledger'
import {
  isRound,
  makeLine,
  makeLines,
  parseLine,
  remainsOf,
  type Line,
  type RoundLine,
} from './lines'

const BACKUP = /^cleared-(\d{4}-\d\d-\d\d)-(\d\d)(\d\d).*\.jsonl$/i

export const backupsOf = (folder: DataFolder): string => join(folder.path, 'backups')

export const hasBackups = (folder: DataFolder): boolean =>
  namesIn(backupsOf(folder)).some((name) => BACKUP.test(name))

export function writeBackup(folder: DataFolder, name: string, lines: Line[]): Promise<Reply<void>> {
  const path = join(backupsOf(folder), name)
  return folder.write(path, async () => {
    makeFolder(backupsOf(folder))
    if (!existsSync(path)) await writeAtomically(path, makeLines(lines))
  })
}

/** Saves the rounds in a backup first, and then writes the line that names them. */
export async function clear(
  history: History,
  test: (round: Entry) => boolean,
): Promise<Reply<Cleared>> {
  const { folder, path } = history
  const flushed = await history.flush()
  if (!flushed.ok) return flushed
  const lines: RoundLine[] = []
  const rounds: [string, number][] = []
  const read = await history.read((line, round) => {
    if (!test(round)) return
    lines.push({ ...line, stamp: undefined })
    rounds.push([round.lineId, round.course])
  })
  if (!read.ok) return read
  const stamp = Math.max(Date.now(), (await history.ledger()).latest + 1)
  const { date, time } = stampOf(new Date())
  const name = `cleared-${date}-${time.replaceAll(':', '')}-${folder.computer}-${stamp.toString(36)}.jsonl`
  const saved = await writeBackup(folder, name, lines)
  if (!saved.ok) return saved
  const line = makeLine({ kind: 'clearing', stamp, rounds })
  const written = await history.writing(() => folder.write(path, () => appendLines(path, line)))
  if (!written.ok) return written
  await history.look()
  await strip(history)
  return ok({ count: lines.length, backup: join(backupsOf(folder), name) })
}

/** Takes the cleared rounds out of this computer's own files. Says whether that is done. */
export async function strip(history: History): Promise<boolean> {
  const { folder } = history
  const ledger = await history.ledger()
  for (const { path } of folder.logs([folder.computer])) {
    const rewrite = async (): Promise<void> => {
      const pieces: string[] = []
      let isChanged = false
      for await (const { lines } of linesOf(path, 0, await sizeOf(path))) {
        const left = lines.map((text) => leftOf(text, ledger))
        isChanged ||= left.some((text, at) => text !== `${lines[at]}\n`)
        pieces.push(left.join(''))
      }
      if (isChanged) await writeAtomically(path, pieces)
    }
    const write = (): Promise<Reply<void>> => folder.write(path, rewrite)
    // Only the file that is appended to must hold up the saving of a round.
    if (!(await (path === history.path ? history.writing(write) : write())).ok) return false
  }
  await history.look()
  return true
}

/** The clearing itself names a round's id, so a round that leaves nothing else needs no line. */
function leftOf(text: string, ledger: Ledger): string {
  const { lines, fault } = parseLine(text)
  const [line] = lines
  if (fault || !line || !isRound(line) || !ledger.isCleared(line)) return `${text}\n`
  return line.settled || line.place ? makeLine(remainsOf(line)) : ''
}

/** The backups that hold games which do not count now, the latest first. */
export async function findBackups(history: History): Promise<Reply<Backup[]>> {
  const backups = new Map<string, Backup>()
  for (const file of namesIn(backupsOf(history.folder)).sort()) {
    const [, date, hour, minute] = BACKUP.exec(file) ?? []
    if (!date) continue
    const missing = await missingOf(history, file)
    if (!missing.ok) return missing
    const players = new Map(missing.value.map(({ playerId, playerName }) => [playerId, playerName]))
    const [first] = missing.value
    const count = missing.value.length
    if (!first) continue
    // Of two with the same games, such as a sync tool's copy, one is enough.
    backups.delete(`${first.id} ${count}`)
    backups.set(`${first.id} ${count}`, {
      file,
      date,
      time: `${hour}:${minute}`,
      count,
      players: Array.from(players, ([id, name]) => ({ id, name })),
    })
  }
  return ok([...backups.values()].reverse())
}

/** Gives the number of games that came back. */
export async function restore(history: History, backup: string): Promise<Reply<number>> {
  const missing = await missingOf(history, basename(backup))
  if (!missing.ok) return missing
  const written = await history.appendAll(missing.value)
  return written.ok ? ok(missing.value.length) : written
}

async function missingOf(history: History, name: string): Promise<Reply<RoundLine[]>> {
  const path = join(backupsOf(history.folder), name)
  const ledger = await history.ledger()
  const missing: RoundLine[] = []
  try {
    await visitFile({ path, size: (await stat(path)).size }, (line) => {
      if (isRound(line) && !ledger.find(line)) missing.push(line)
    })
    return ok(missing)
  } catch (error) {
    return fail(cannotRead(path, error))
  }
}
