// Puzzles that are made from what a player has played.
import { scoreGuess, type Code } from '../game/clue'
import { ALL_GAMES, GRADES } from '../game/games'
import type { Random } from '../game/random'
import { rowsOf, type Round, type Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { rulesOf } from '../game/setup'
import { shuffled } from '../reasoning/puzzle'
import { fittingSecrets } from '../reasoning/rows'
import { analyse, ratingOf } from './level'
import type { Rated } from './orders'

/** A longer game makes a poor puzzle. */
const MAX_ROWS = 10

function rated(game: string, secret: Code, rows: Row[]): Rated {
  const analysis = analyse(rulesOf({ game }) as PinRules, rows)
  return { game, secret, rows, grade: analysis.grade, ...ratingOf(analysis) }
}

/** The puzzle that a round was, or that a game holds; null if there is none. */
export function puzzleIn(round: Round): Rated | null {
  return round.given ? ratedPuzzle(round) : oversightIn(round)
}

/** Null for rows that several secrets fit, which only a file can bring. */
function ratedPuzzle(round: Round): Rated | null {
  const rows = rowsOf({ ...round, moves: [] })
  const isPuzzle = fittingSecrets(rulesOf(round.setup) as PinRules, rows, 2).length === 1
  return isPuzzle ? rated(round.setup.game, round.secret, rows) : null
}

/** The same puzzle with other symbols, and its fields and rows in another order. */
export function disguised({ setup, secret, given = [] }: Round, random: Random): Rated {
  const { alphabet } = rulesOf(setup) as PinRules
  for (;;) {
    const symbols = shuffled([...alphabet], random)
    const fields = shuffled([...Array(secret.length).keys()], random)
    const change = (code: Code): Code =>
      fields.map((field) => symbols[alphabet.indexOf(code[field]!)]).join('')
    if (change(secret) === secret) continue
    const rows = shuffled(given, random).map((guess) => ({
      guess: change(guess),
      clue: scoreGuess(secret, guess),
    }))
    return rated(setup.game, change(secret), rows)
  }
}

/** The first moment of a game at which one secret was left and the player guessed another. */
function oversightIn(round: Round): Rated | null {
  const played = rulesOf(round.setup)
  if (played.kind !== 'pins' || played.easyPins) return null
  const shared = ['symbols', 'alphabet', 'length', 'secretRepeats'] as const
  const game = ALL_GAMES.find(
    ({ family, rules }) =>
      family === 'puzzle' && shared.every((part) => (rules as PinRules)[part] === played[part]),
  )
  if (!game) return null
  const all = rowsOf(round).slice(0, MAX_ROWS + 1)
  const at = all.findIndex(
    (_, count) => fittingSecrets(game.rules as PinRules, all.slice(0, count), 2).length === 1,
  )
  if (at < 0 || all[at]!.guess === round.secret) return null
  const puzzle = rated(game.id, round.secret, all.slice(0, at))
  return puzzle.grade <= GRADES.made ? puzzle : null
}
