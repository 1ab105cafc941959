// `gameresults.csv` of an older word game: `Name;Date;Level;Rows`, one won game a line.
import { isGameId } from '../../game/games'
import { nameKey } from '../../basics/players'
import { NO_TIME } from '../../basics/days'
import { BadLine, need, needName } from './bad-line'
import { readCount } from './cells'
import { localOffset } from './date-order'
import type { Imported } from './read-row'

export const OLDER_COLUMNS = ['name', 'date', 'level', 'rows'] as const

export type OlderCells = Record<(typeof OLDER_COLUMNS)[number], string>

/** Names are never quoted and may hold semicolons, so the line is split from its end. */
export function splitOlderLine(line: string, columns: number): string[] {
  const parts = line.split(';')
  const nameParts = Math.max(1, parts.length - columns + 1)
  return [parts.slice(0, nameParts).join(';'), ...parts.slice(nameParts)].map((part) => part.trim())
}

/**
 * Throws a `BadLine`. The id comes from the fields and from which repeat of them the line is, which
 * `repeats` counts over the file: equal lines are two games, yet a second import adds neither.
 */
export function readOlderRow(
  cells: OlderCells,
  settledDate: string | null,
  repeats: Map<string, number>,
): Imported {
  const playerName = needName(cells.name)
  const date = need(settledDate, 'date', 'Date', cells.date)
  const level = `words-${readCount(cells.level)}`
  const game = need(isGameId(level) ? level : null, 'level', 'Level', cells.level)
  const guesses = need(readCount(cells.rows), 'count', 'Rows', cells.rows)
  if (guesses === 0) throw new BadLine('impossible', { column: 'Rows', value: guesses, game })

  const fields = `old-${date.replaceAll('-', '')}-${hash(nameKey(playerName))}-${game.at(-1)}-${guesses}`
  const repeat = (repeats.get(fields) ?? 0) + 1
  repeats.set(fields, repeat)
  return {
    kind: 'summary',
    id: `${fields}-${repeat}`,
    playerName,
    date,
    time: NO_TIME,
    offset: localOffset(date, NO_TIME),
    seconds: null,
    setup: { game },
    outcome: 'won',
    guesses,
    score: null,
  }
}

/** FNV-1a. Ids that are already in histories depend on it, so it must never change. */
function hash(text: string): string {
  let value = 0x811c9dc5
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193)
  }
  return (value >>> 0).toString(36)
}
