// What a player's history says about this moment: a new record, or that they know the game by now.
import { gameOf, isPuzzle } from '../game/games'
import type { Setup } from '../game/setup'
import type { PlayerGames } from './player-games'

export interface NewRecord {
  /** The score where the game has one, or else the fewest guesses. */
  of: 'score' | 'guesses'
  value: number
  before: number
}

/**
 * The record that a round, or a series, has broken. A first result breaks none, and a puzzle has
 * nothing to beat.
 */
export function newRecordOf(games: PlayerGames, key: string, id: string): NewRecord | null {
  const rounds = games.entries.filter(({ game }) => game.key === key)
  const run = games.seriesOf(key).find((series) => series.id === id)
  const setup = (run ?? rounds[0])?.game.setup
  if (!setup || isPuzzle(setup.game)) return null
  const results = run
    ? games.seriesOf(key)
    : rounds.filter((entry) => entry.outcome === 'won' && !games.exclusionOf(entry))

  const of = gameOf(setup.game).rules.scoring.by === 'none' ? 'guesses' : 'score'
  const value = results.find((result) => result.id === id)?.[of] ?? null
  const others = results.flatMap((result) => (result.id === id ? [] : (result[of] ?? [])))
  if (value === null || others.length === 0) return null
  const before = others.reduce((a, b) => (of === 'score' ? Math.max(a, b) : Math.min(a, b)))
  return (of === 'score' ? value > before : value < before) ? { of, value, before } : null
}

/** Games of one kind share a legend, so whoever can read one can read them all. */
export type ClueKind = 'pins' | 'easyPins' | 'bulls' | 'direction'

export function clueKindOf({ game, custom, easyPins }: Setup): ClueKind {
  const { rules } = gameOf(game)
  if (rules.kind === 'range') return 'direction'
  if (easyPins) return 'easyPins'
  return (custom ?? rules).symbols === 'digits' ? 'bulls' : 'pins'
}

const FEW_WINS = 3

/** The kinds of clue with which the player has won a few games. */
export function knownClues({ entries }: PlayerGames): ClueKind[] {
  const wins = Map.groupBy(
    entries.filter(({ outcome }) => outcome === 'won'),
    ({ game }) => clueKindOf(game.setup),
  )
  return [...wins].flatMap(([kind, { length }]) => (length >= FEW_WINS ? kind : []))
}
