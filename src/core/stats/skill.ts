import { isPuzzle } from '../game/games'
import { isPractice, type Entry } from './entry'

/** The coach needs up to a second for a game. */
export const MOST_JUDGED = 40
const MOST_GUESSES = 30
const SMOOTHED_OVER = 5

/** The games whose skill is shown: from the first to the latest, in even steps. */
export function gamesToJudge(entries: readonly Entry[]): Entry[] {
  const fit = entries.filter((entry) => {
    const { hasBoard, hinted, guesses, game } = entry
    const isGuessed = !isPuzzle(game.setup.game) && !isPractice(entry)
    return hasBoard && !hinted && guesses <= MOST_GUESSES && isGuessed
  })
  if (fit.length <= MOST_JUDGED) return fit
  const step = (fit.length - 1) / (MOST_JUDGED - 1)
  return Array.from({ length: MOST_JUDGED }, (_, index) => fit[Math.round(index * step)]!)
}

/** Each as the mean of itself and the few before it, since one game says little. */
export function smoothed(skills: readonly number[]): number[] {
  return skills.map((_, index) => {
    const last = skills.slice(Math.max(0, index + 1 - SMOOTHED_OVER), index + 1)
    return last.reduce((sum, skill) => sum + skill) / last.length
  })
}
