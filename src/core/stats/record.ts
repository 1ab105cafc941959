import type { Player } from '../basics/players'
import type { Stamp } from '../basics/stamp'
import { gameOf } from '../game/games'
import type { RecordedMode } from '../game/mode'
import { isWorkedOn, rowOf } from '../game/modes'
import type { Play, RoundResult } from '../game/play'
import { statusOf, type Outcome, type Round } from '../game/round'
import type { Setup } from '../game/setup'

/** The date and time are those at which the round began, so it belongs to one day. */
interface Common extends Stamp {
  id: string
  playerId: string
  playerName: string
}

export interface PlayedRecord extends Common {
  kind: 'played'
  seconds: number
  round: Round
  mode: RecordedMode
  /** The campaign, timed run or higher/lower tally that the round was part of. */
  series?: { id: string; game: string }
}

/** A result without its moves, as an older game's file gives it. It has no board. */
interface SummaryRecord extends Common {
  kind: 'summary'
  seconds: number | null
  setup: Setup
  outcome: Outcome
  guesses: number
  score: number | null
}

/** One line of the history. */
export type GameRecord = PlayedRecord | SummaryRecord

/** null for a round that is not recorded: one that is still open, was cut off, or was never worked on. */
export function recordOf(play: Play, player: Player): PlayedRecord | null {
  const { outcome } = statusOf(play.round)
  const mode = rowOf(play.mode).recorded(play.mode)
  const counts = isWorkedOn(play) || rowOf(play.mode).recordsUntouched
  if (!mode || !outcome || !counts || !play.began) return null
  const { game } = play.setup
  return {
    kind: 'played',
    id: play.roundId,
    playerId: player.id,
    playerName: player.name,
    ...play.began,
    seconds: Math.round(play.roundMs / 1000),
    round: play.round,
    mode,
    ...(gameOf(game).series !== 'single' && { series: { id: play.seriesId, game } }),
  }
}

export function setupOf(record: GameRecord): Setup {
  return record.kind === 'played' ? record.round.setup : record.setup
}

export function resultOf(record: GameRecord): RoundResult & { hinted: boolean } {
  const { outcome, guesses, score } = record.kind === 'played' ? statusOf(record.round) : record
  if (!outcome) throw new Error(`The round of record ${record.id} is not finished`)
  const hinted = record.kind === 'played' && record.round.moves.some(({ type }) => type === 'hint')
  return { outcome, guesses, score, hinted }
}
