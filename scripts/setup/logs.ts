// The logs of a data folder, for tests, benchmarks and screenshots.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeLines, type Line } from '../../src/main/storage/lines'

/** Adds lines as another computer would have written them, and gives the path of its log. */
export function writeLog(dataFolder: string, lines: Line[], computer = 'other'): string {
  const folder = join(dataFolder, 'computers', computer)
  mkdirSync(folder, { recursive: true })
  for (const piece of ['', ...makeLines(lines)])
    appendFileSync(join(folder, 'results.jsonl'), piece)
  return join(folder, 'results.jsonl')
}

/** Every computer's files with that ending. */
export function filesIn(dataFolder: string, ending: string): string[] {
  const computers = join(dataFolder, 'computers')
  return (
    existsSync(computers) ? readdirSync(computers, { recursive: true, encoding: 'utf8' }) : []
  )
    .filter((name) => name.endsWith(ending))
    .map((name) => join(computers, name))
}

export function textIn(dataFolder: string, ending: string): string {
  return filesIn(dataFolder, ending)
    .map((path) => readFileSync(path, 'utf8'))
    .join('')
}
