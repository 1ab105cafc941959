import { gameOf } from './games'
import TABLE from './par.json' with { type: 'json' }
import type { Setup } from './setup'

/** The other families have a score at stake instead, and a puzzle has one answer. */
export function hasPar({ game }: Setup): boolean {
  return ['words', 'colours', 'bulls', 'custom'].includes(gameOf(game).family)
}

export function parKey({ game, language, easyPins }: Setup): string {
  return [game, language, easyPins && 'easy'].filter(Boolean).join(' ')
}

/** undefined for a custom game or an own list, whose par the solver works out. */
export function listedPar(setup: Setup): number | undefined {
  return setup.list === undefined ? (TABLE as Record<string, number>)[parKey(setup)] : undefined
}

export type Praise = 'par' | 'twicePar' | 'solved'

export function praiseOf(guesses: number, par: number): Praise {
  return guesses <= par ? 'par' : guesses <= 2 * par ? 'twicePar' : 'solved'
}
