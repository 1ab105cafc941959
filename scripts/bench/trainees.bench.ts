// Modelled players train from an empty folder.
import { dateOfDay, dayOf } from '../../src/core/basics/days'
import { seededRandom } from '../../src/core/game/random'
import type { Move } from '../../src/core/game/round'
import { disguised } from '../../src/core/training/from-rounds'
import { makeOrdered } from '../../src/core/training/make'
import { nextOf, progressIn, type Past } from '../../src/core/training/next'
import { isClean } from '../../src/core/training/player'
import { mean, report } from './report'
import { LACKED, MODELS, rulesFor, type Model } from './training/players'

const RUNS = 6
const SETTLING = 15
const PUZZLES = 45
const PER_DAY = 5
const random = seededRandom(1)

/** From an empty folder, five puzzles a day. */
function trained(model: Model): Past {
  const past: Past = { attempts: [], lessons: [], oversights: [] }
  while (past.attempts.length < PUZZLES) {
    const date = dateOfDay(dayOf('2026-01-01') + Math.floor(past.attempts.length / PER_DAY))
    const next = nextOf(past, date)
    if (next.kind === 'lesson') {
      model.lesson(next.id)
      past.lessons.push({ id: next.id, date, after: past.attempts.length })
      continue
    }
    const puzzle =
      next.kind === 'new'
        ? makeOrdered(next.order, random)
        : next.kind === 'own'
          ? next.puzzle
          : disguised(next.round, random)
    const { game, secret, rows } = puzzle
    const moves: Move[] = [...model.play(rulesFor(puzzle), rows), { type: 'guess', code: secret }]
    const given = rows.map(({ guess }) => guess)
    past.attempts.push({
      date,
      round: { setup: { game }, secret, origin: 'drawn', moves, given },
      rating: puzzle,
      dealt: true,
    })
  }
  return past
}

function players(): void {
  for (const [name, model] of Object.entries(MODELS)) {
    const pasts = Array.from({ length: RUNS }, () => trained(model(random)))
    const courses = pasts.map((past) => progressIn(past).course.map(({ exact }) => exact))
    const reached = mean(courses.map((course) => course[SETTLING - 1]!))
    const later = mean(courses.flatMap((course) => course.slice(SETTLING, 2 * SETTLING)))
    const clean = mean(
      pasts.flatMap(({ attempts }) =>
        attempts.slice(SETTLING).map(({ round }) => Number(isClean(round))),
      ),
    )
    // One who learns goes on rising: there, settled means that the share of clean solves holds.
    const drift = name === 'learns' ? Infinity : 2
    report(
      `one who ${name}: level ${reached.toFixed(1)} after ${SETTLING} puzzles and ${later.toFixed(1)} over the next ` +
        `${SETTLING}${name === 'learns' ? '' : ` (within ${drift})`}, then ${Math.round(100 * clean)}% clean solves (70 to 90%)`,
      Math.abs(later - reached) <= drift && clean >= 0.7 && clean <= 0.9,
    )
    if (name !== 'knows some techniques') continue
    const taught = pasts.filter(({ lessons }) => lessons.some(({ id }) => id === LACKED[0])).length
    report(
      `that player is offered the first lesson that they lack in ${taught} of ${RUNS} runs`,
      taught === RUNS,
    )
  }
}

players()
