import * as z from 'zod'
import { idSchema } from '../game/schema'
import { verb } from './verb'

export interface Best {
  /** The fewest guesses of a win; null before the first. */
  guesses: number | null
  /** The best score of a round, or of a series in a campaign and in higher/lower. */
  score: number | null
}

export const statsVerbs = {
  /** A player's bests by `setupKey`, counting every round saved before this call. */
  bests: verb(idSchema).gives<Record<string, Best>>(),
}

export interface StatsEvents {
  /** How far a long piece of work has come, from 0 to 1. */
  progress: number
}
