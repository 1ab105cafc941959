import { guesserOf, type Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { GUEST } from '../../../core/basics/players'
import { duelScore, guessesNeeded, matchWinner, scorerOf } from '../../../core/game/match'
import { playerName } from '../../../core/wording/names'
import type { Translator } from '../../../core/text/translator'
import type { Session } from '../../shared/session.svelte'

/** The two players of a round, by name. */
export interface Turn {
  setter: string
  guesser: string
}

export function nameOf(session: Session, playerId: string | undefined): string {
  return playerName(session.t, session.players.find(({ id }) => id === playerId) ?? GUEST)
}

export function turnOf(session: Session, duel: [string, string], roundsPlayed: number): Turn {
  return {
    setter: nameOf(session, guesserOf(duel, roundsPlayed + 1)),
    guesser: nameOf(session, guesserOf(duel, roundsPlayed)),
  }
}

export function turnNote(t: Translator, turn: Turn): string {
  return t('share.duel.turn', { ...turn })
}

/** `The score is 2 for A and 1 for B.` */
export function scoreLine(session: Session, play: Play): string {
  const [firstPoints, secondPoints] = duelScore(resultsOf(play))
  const [first, second] = [nameOf(session, play.duel?.[0]), nameOf(session, play.duel?.[1])]
  return session.t('share.duel.score', { first, second, firstPoints, secondPoints })
}

/** After a round: who gets the point and why, or what it takes; and who has won the match. */
export function newsOf(session: Session, play: Play): string[] {
  const { t } = session
  const results = resultsOf(play)
  const [first, second] = [nameOf(session, play.duel?.[0]), nameOf(session, play.duel?.[1])]
  if (results.length % 2 === 1) {
    const guesses = guessesNeeded(results.at(-1))
    const key = guesses === Infinity ? 'share.duel.toSolve' : 'share.duel.toBeat'
    return [t(key, { name: second, other: first, guesses })]
  }
  const pair = results.slice(-2)
  const [fewer = 0, more = 0] = pair.map(guessesNeeded).sort((a, b) => a - b)
  const scorer = scorerOf(pair)
  if (scorer === null) {
    return [t(fewer === Infinity ? 'share.duel.neither' : 'share.duel.draw', { guesses: fewer })]
  }
  const [name, other] = scorer === 0 ? [first, second] : [second, first]
  const why = more === Infinity ? 'share.duel.point.alone' : 'share.duel.point'
  const point = t(why, { name, other, fewer, more })
  if (matchWinner(play, results) === null) return [point]
  const points = duelScore(results)
  const score = { name, won: Math.max(...points), lost: Math.min(...points) }
  return [point, t('share.duel.winner', score)]
}
