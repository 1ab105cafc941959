// What to open when a game is asked for, and what follows a round.
import type { Custom } from './custom'
import { withEasyPins, type EasyPinsChoice } from './easy-pins'
import { gameOf } from './games'
import { onwardOf, rowOf, standingOfPlay } from './modes'
import type { Play } from './play'
import { isRoundOver, timeLeft } from './series'
import { setupKey, type Setup } from './setup'
import { isUntouched } from './start'

/** What happens to a guess that contradicts an earlier row. */
export const CLUE_CHECKS = ['off', 'warn', 'refuse'] as const
export type ClueCheck = (typeof CLUE_CHECKS)[number]

/** Those of a player's settings that shape a new game. */
export interface Preferences {
  wordLanguage: string
  realWords: boolean
  easyPins: EasyPinsChoice
  clueCheck: ClueCheck
  timedSeconds: number
  custom: Custom
}

/** Fills in from the player's settings what a game needs and was not asked for. */
export function completeSetup(asked: Setup, settings: Preferences): Setup {
  const setup = { ...parametersOf(asked, settings), easyPins: asked.easyPins }
  return withEasyPins(setup, settings.easyPins)
}

function parametersOf(asked: Setup, settings: Preferences): Setup {
  const { game, language, list, custom, seconds, grade } = asked
  const { family, series } = gameOf(game)
  if (family === 'puzzle' && grade) return { game, grade }
  if (family === 'custom') return { game, custom: custom ?? settings.custom }
  if (series === 'timed') return { game, seconds: seconds ?? settings.timedSeconds }
  if (family === 'practice') return { game, language, list }
  if (family !== 'words') return { game }
  const words = { game, language: language ?? settings.wordLanguage }
  if (list !== undefined) return { ...words, list }
  return settings.realWords ? { ...words, realWords: true } : words
}

/** In a puzzle a wrong answer must count, so it is not checked. */
export function clueCheckIn(
  { mode, round }: Play,
  { clueCheck }: Pick<Preferences, 'clueCheck'>,
): ClueCheck {
  return rowOf(mode).checksClues && !round.given ? clueCheck : 'off'
}

/** An open round takes up the rule to use every clue, or drops it, as the setting is changed. */
export function underClueCheck(play: Play, settings: Preferences): Play {
  const { everyClue: has = false, ...round } = play.round
  const everyClue = clueCheckIn(play, settings) === 'refuse'
  if (isRoundOver(play) || has === everyClue) return play
  return { ...play, round: everyClue ? { ...round, everyClue } : round }
}

/** Whether the saved play is the game that is asked for. One that was begun keeps its parameters. */
export function isAskedFor(saved: Play, asked: Setup, settings: Preferences): boolean {
  const wanted = isUntouched(saved)
    ? completeSetup({ grade: saved.setup.grade, ...asked }, settings)
    : { ...saved.setup, ...asked }
  return setupKey(wanted) === setupKey(saved.setup)
}

/** Whether nobody has touched the play, and the settings now ask for another. */
export function isOutdated(play: Play, settings: Preferences): boolean {
  const { game, custom, list } = play.setup
  return isUntouched(play) && list === undefined && !isAskedFor(play, { game, custom }, settings)
}

/** A series that was left on a result goes on, unless the result asks the player something. */
export function resumesWith(saved: Play): 'sameRound' | 'nextRound' {
  const asks = rowOf(saved.mode).waits || onwardOf(saved) === 'retry'
  return isRoundOver(saved) && !asks ? 'nextRound' : 'sameRound'
}

/** Against the clock one round follows the other at once. */
export function afterRound(play: Play): 'result' | 'nextRound' {
  const racing = timeLeft(play) !== null && !rowOf(play.mode).waits
  return racing && standingOfPlay(play).next !== null ? 'nextRound' : 'result'
}

/** A game can be in progress as a daily too. Round ids sort by time, so this is the later one. */
export function latestOf(plays: Play[], game: string): Play | undefined {
  return plays
    .filter(({ setup }) => setup.game === game)
    .sort((a, b) => (a.roundId < b.roundId ? -1 : 1))
    .at(-1)
}
