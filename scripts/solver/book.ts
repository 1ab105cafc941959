import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameOf } from '../../src/core/game/games'
import type { PinRules } from '../../src/core/game/rules'
import type { Book } from '../../src/core/solver/book'
import written from '../../src/core/solver/book.json'
import { positionOf, type Position } from '../../src/core/solver/position'
import { root } from '../setup/paths'
import { runTask, SetupError } from '../setup/programs'
import { addBestEntries, type Chapter } from './best-entries'
import { addPlayedEntries } from './played-entries'

/** Each adds its game's entries, and says what it found. */
const GAMES: Record<string, (start: Position, chapter: Chapter) => string> = {
  'colours-classic': (start, chapter) => addBestEntries(start, chapter, 1),
  'bulls-easy': (start, chapter) => addBestEntries(start, chapter, 2),
  'bulls-classic': (start, chapter) => addBestEntries(start, chapter, 1),
  'colours-super': addPlayedEntries,
}

const REDRAW_MS = 200

function entriesOf(game: string): Book[string] {
  const entries: Book[string] = {}
  const started = process.cpuUsage()
  const progress = (): string =>
    `${game}: ${Object.keys(entries).length} positions in ` +
    `${(process.cpuUsage(started).user / 1e6).toFixed(0)} s`
  let drawn = 0
  function working(key: string): void {
    if (!process.stderr.isTTY || Date.now() - drawn < REDRAW_MS) return
    drawn = Date.now()
    process.stderr.write(`${progress()}, at ${key}\x1b[K\r`)
  }

  const found = GAMES[game]!(positionOf(gameOf(game).rules as PinRules, []), { entries, working })
  if (process.stderr.isTTY) process.stderr.clearLine(0)
  console.log(`${progress()}. ${found}`)
  return entries
}

/** Writes the named games' entries anew, or those of all. */
function writeBook(names: string[]): void {
  const all = Object.keys(GAMES)
  const unknown = names.find((name) => !all.includes(name))
  if (unknown) throw new SetupError(`The book has no game ${unknown}. Try: ${all.join(', ')}.`)

  const games = all.map((game) => {
    const isKept = names.length > 0 && !names.includes(game)
    const entries = isKept ? (written as unknown as Book)[game]! : entriesOf(game)
    const lines = Object.entries(entries)
      .sort(([one], [other]) => (one < other ? -1 : 1))
      .map(([key, [guess, total]]) => `    "${key}": ["${guess}", ${total}]`)
    return `  "${game}": {\n${lines.join(',\n')}\n  }`
  })
  writeFileSync(join(root, 'src/core/solver/book.json'), `{\n${games.join(',\n')}\n}\n`)
}

await runTask(writeBook, process.argv.slice(2))
