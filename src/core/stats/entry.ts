import { gameOf } from '../game/games'
import type { Daily } from '../game/mode'
import type { RoundResult } from '../game/play'
import { PRACTICE_GAME } from '../game/practice'
import type { Origin } from '../game/round'
import { setupKey, type Setup } from '../game/setup'
import { resultOf, setupOf, type GameRecord } from './record'

/** A setup with its `setupKey`. All entries of one game share one. */
export interface Keyed {
  key: string
  setup: Setup
}

/** What the statistics need of a record. It leaves out the moves, which take most of the memory. */
export interface Entry extends RoundResult {
  id: string
  playerId: string
  playerName: string
  date: string
  time: string
  /** Milliseconds since 1970, which order games also when the clocks go back. */
  moment: number
  seconds: number | null
  game: Keyed
  series: { id: string; game: Keyed } | null
  origin: Origin
  daily: Daily | null
  hinted: boolean
  hasBoard: boolean
}

/** `known` holds the games met so far, by key. */
export function entryOf(record: GameRecord, known: Map<string, Keyed>): Entry {
  const setup = setupOf(record)
  const game = keyed(setup, known)
  const played = record.kind === 'played' ? record : undefined
  const { outcome, guesses, score, hinted } = resultOf(record)
  const mode = played?.mode
  let series: Entry['series'] = null
  if (played?.series) {
    series = { id: played.series.id, game: keyed({ ...setup, game: played.series.game }, known) }
  } else if (gameOf(setup.game).series !== 'single') series = { id: record.id, game }
  return {
    id: record.id,
    playerId: record.playerId,
    playerName: record.playerName,
    date: record.date,
    time: record.time,
    moment: Date.parse(`${record.date}T${record.time}Z`) - record.offset * 60_000,
    seconds: record.seconds,
    game,
    series,
    outcome,
    guesses,
    // Another program's file may give a score to a game that has none here.
    score: gameOf(setup.game).rules.scoring.by === 'none' ? null : score,
    origin: played?.round.origin ?? 'drawn',
    daily: mode?.kind === 'daily' ? { day: mode.day, standing: mode.standing } : null,
    hinted,
    hasBoard: played !== undefined,
  }
}

export function keyed(setup: Setup, known: Map<string, Keyed>): Keyed {
  const key = setupKey(setup)
  const game = known.get(key) ?? { key, setup }
  known.set(key, game)
  return game
}

export function isPractice({ game }: Entry): boolean {
  return game.setup.game === PRACTICE_GAME
}

/** Ids made by the window sort by time, which keeps the order of rounds within one second. */
export function byMoment(a: Entry, b: Entry): number {
  return a.moment - b.moment || (a.id < b.id ? -1 : Number(a.id > b.id))
}
