import type { Code } from '../game/clue'
import { unpack } from './packed'
import { positionsAfter, type Position } from './position'

/** Plays a guess. `won` holds the finished play if it can be the secret, and `next` is all else. */
export function branch(position: Position, guess: Code): { won: Code[][]; next: Position[] } {
  const next = positionsAfter(position, guess)
  const left = next.reduce((sum, { possible }) => sum + possible.count, 0)
  const play = [...position.rows.map((row) => row.guess), guess]
  return { won: left < position.possible.count ? [play] : [], next }
}

/** Plays every possible secret to its end: those that give the same clues share the next guess. */
export function* playTree(
  start: Position,
  choose: (position: Position) => Code,
): Generator<Code[], void> {
  const open = start.possible.count > 0 ? [start] : []
  for (let position = open.pop(); position; position = open.pop()) {
    const { won, next } = branch(position, choose(position))
    yield* won
    for (const after of next) open.push(after)
  }
}

/** The lowest secret first. */
export function inOrder({ rules, possible }: Position, plays: Iterable<Code[]>): Code[][] {
  const bySecret = new Map(Array.from(plays, (play) => [play.at(-1), play]))
  return unpack(rules, possible).map((secret) => bySecret.get(secret)!)
}

export function totalsOf(plays: readonly Code[][]): { total: number; worst: number } {
  return {
    total: plays.reduce((sum, play) => sum + play.length, 0),
    worst: plays.reduce((most, play) => Math.max(most, play.length), 0),
  }
}
