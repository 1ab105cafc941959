// Writes the table of daily puzzles: a line for each day, with the secret and then the given guesses.
// Days that the table already has stay as they are, since players have compared them.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gameOf } from '../src/core/game/games'
import { seededRandom } from '../src/core/game/random'
import type { PinRules } from '../src/core/game/rules'
import { WEEK_OF_GRADES } from '../src/core/calendar/daily-puzzle'
import { makePuzzle } from '../src/core/reasoning/puzzle'
import { root } from './setup/paths'

const WEEKS = 522
/** A secret does not come back within this many days. */
const REST_DAYS = 90

const file = join(root, 'src/core/calendar/daily-puzzles.json')
const rules = gameOf('puzzle-colours').rules as PinRules
const days = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as string[]) : []
const random = seededRandom(days.length)

while (days.length < WEEKS * WEEK_OF_GRADES.length) {
  const grade = WEEK_OF_GRADES[days.length % WEEK_OF_GRADES.length]!
  const { secret, rows } = makePuzzle(rules, grade, random)
  if (days.slice(-REST_DAYS).some((day) => day.startsWith(secret))) continue
  days.push([secret, ...rows.map(({ guess }) => guess)].join(' '))
}
writeFileSync(file, `${JSON.stringify(days, null, 2)}\n`)
