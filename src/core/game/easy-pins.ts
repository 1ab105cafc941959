import { allowsEasyPins, gameOf } from './games'
import type { Setup } from './setup'

/** A player's choice: in every game that allows them, in none, or with null in long words only. */
export type EasyPinsChoice = boolean | null

const LONG_WORD = 7

function usesEasyPins(game: string, choice: EasyPinsChoice): boolean {
  return allowsEasyPins(game) && (choice ?? Number(gameOf(game).facets.length) >= LONG_WORD)
}

/** Settles a setup's pins: as it asks, or else as the player has chosen. */
export function withEasyPins({ easyPins, ...setup }: Setup, choice: EasyPinsChoice): Setup {
  return usesEasyPins(setup.game, easyPins ?? choice) ? { ...setup, easyPins: true } : setup
}
