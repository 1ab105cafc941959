// The columns that carry a player's level and mastery from one data folder to another.
import type { RecordedMode } from '../../game/mode'
import type { Move, Round } from '../../game/round'
import { ratingSchema } from '../../game/schema'
import { TECHNIQUES, type Technique } from '../../game/techniques'
import type { PlayedRecord } from '../record'
import { need } from './bad-line'
import { readCount } from './cells'

export const TRAINING_COLUMNS = ['puzzle_level', 'techniques', 'hint_techniques'] as const

type Cells = Record<(typeof TRAINING_COLUMNS)[number], string>

/** Stands for a hint that showed no technique. */
const NONE = 'none'

const wordsOf = (cell: string): string[] => cell.toLowerCase().split(/\s+/).filter(Boolean)

export function trainingCells(record?: PlayedRecord): Cells {
  const rating = record?.mode.kind === 'training' ? record.mode.rating : undefined
  const shown =
    record?.round.moves.flatMap((move) => (move.type === 'hint' ? (move.technique ?? NONE) : [])) ??
    []
  return {
    puzzle_level: String(rating?.level ?? ''),
    techniques: rating?.needs.join(' ') ?? '',
    hint_techniques: shown.some((one) => one !== NONE) ? shown.join(' ') : '',
  }
}

/** Without its level, a puzzle is rated from its rows like any other. */
export function readTrainingMode({ puzzle_level, techniques }: Cells, round: Round): RecordedMode {
  if (puzzle_level === '' || !round.given) return { kind: 'solo' }
  const { level, needs } = ratingSchema.shape
  const rating = {
    level: need(
      level.safeParse(readCount(puzzle_level)).data,
      'value',
      'puzzle_level',
      puzzle_level,
    ),
    needs: need(needs.safeParse(wordsOf(techniques)).data, 'value', 'techniques', techniques),
  }
  return { kind: 'training', rating }
}

/** The cell has a word for each hint, in order. */
export function withTechniques(moves: Move[], { hint_techniques: cell }: Cells): Move[] {
  const words = wordsOf(cell)
  if (words.length === 0) return moves
  const isKnown = (word: string): boolean => word === NONE || TECHNIQUES.includes(word as Technique)
  const fits =
    words.every(isKnown) && words.length === moves.filter(({ type }) => type === 'hint').length
  need(fits || null, 'value', 'hint_techniques', cell)
  return moves.map((move) => {
    const word = move.type === 'hint' ? words.shift() : NONE
    return word === NONE ? move : { type: 'hint', technique: word as Technique }
  })
}
