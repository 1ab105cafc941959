import type { Code } from '../game/clue'
import { gameOf } from '../game/games'
import { isRecorded, rowOf, standingOfPlay } from '../game/modes'
import type { Play } from '../game/play'
import type { Sitting } from '../game/practice'
import { statusOf } from '../game/round'
import type { Rules } from '../game/rules'
import { isRoundOver, timeLeft } from '../game/series'
import { rulesOf } from '../game/setup'
import type { Translator } from '../text/translator'
import { codeName } from './names'

const LEADING = ['guesses', 'score']

/** The dashboard, line by line: `Level: 3`, `Lives: 2`, `Tries left: 6`, `Score: 1778`. */
export function figuresOf(t: Translator, play: Play): string[] {
  return namedFigures(t, play).map(({ text }) => text)
}

/** The figures of a result: those that it leads with, and the rest. */
export function resultFigures(t: Translator, play: Play): { lead: string[]; rest: string[] } {
  const { next, score, guesses, completed } = standingOfPlay(play)
  if (gameOf(play.setup.game).series === 'campaign' && !next) {
    return {
      lead: [
        t('figure.totalScore', { n: score ?? 0 }),
        t('figure.totalGuesses', { n: guesses }),
        t(completed ? 'result.completed' : 'result.notCompleted'),
      ],
      rest: [],
    }
  }
  const figures = namedFigures(t, play)
  const texts = (leading: boolean): string[] =>
    figures.flatMap(({ name, text }) => (LEADING.includes(name) === leading ? text : []))
  return { lead: texts(true), rest: texts(false) }
}

export function namedFigures(t: Translator, play: Play): { name: string; text: string }[] {
  const { round } = play
  const { lives, triesLeft, guesses, score, outcome } = statusOf(round)
  if (play.mode.kind === 'practice') return []
  if (round.given) {
    const n = guesses - Number(outcome === 'won')
    return !isRecorded(play) ? [] : [{ name: 'guesses', text: t('figure.wrongAnswers', { n }) }]
  }
  const { series } = gameOf(play.setup.game)
  const left = timeLeft(play)
  const figures = {
    level: gameOf(round.setup.game).facets.level,
    lives: rulesOf(round.setup).lives > 1 ? lives : null,
    timeLeft: left === null ? null : Math.ceil(left / 1000),
    triesLeft,
    guesses,
    levelPoints: series === 'campaign' ? score : null,
    score: series === 'single' ? score : standingOfPlay(play).score,
  }
  if (!rowOf(play.mode).hasTotal) figures.score = null
  // A score that only a win brings would read 0 throughout the round.
  if (series === 'single' && score === 0 && !isRoundOver(play)) figures.score = null
  return (Object.keys(figures) as (keyof typeof figures)[]).flatMap((name) => {
    const n = figures[name]
    return n === null || n === undefined ? [] : { name, text: t(`figure.${name}`, { n }) }
  })
}

/** `7 of 15`, or how many words have come back. */
export function placeText(t: Translator, { done, task, waiting }: Sitting): string {
  if (task.again) return t('class.again', { count: waiting.length + 1 })
  const total = [...done, task, ...waiting].filter(({ again }) => !again).length
  return t('class.place', { place: done.length + 1, total })
}

/** `You won!` or `Game over`, for a round that is over. */
export function headlineOf(t: Translator, play: Play): string {
  if (standingOfPlay(play).completed) return t('result.campaignWon')
  if (timeLeft(play) === 0) return t('result.timeUp')
  return t(rowOf(play.mode).headline(play))
}

export function secretLineOf(t: Translator, rules: Rules, secret: Code): string {
  return t('result.secret', { secret: codeName(t, rules, secret) })
}
