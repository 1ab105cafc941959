import { GUEST } from '../../../core/basics/players'
import { guesserOf, matchScore, matchWinner, scorerOf } from '../../../core/game/match'
import type { PlayIn, RoundResult } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import type { Translator } from '../../../core/text/translator'
import { playerName } from '../../../core/wording/names'
import type { Session } from '../../shared/session.svelte'

/** The two players of a round, by name. */
export interface Turn {
  setter: string
  guesser: string
}

export function nameOf(session: Session, playerId: string | undefined): string {
  return playerName(session.t, session.players.find(({ id }) => id === playerId) ?? GUEST)
}

export function turnOf(session: Session, players: [string, string], roundsPlayed: number): Turn {
  return {
    setter: nameOf(session, guesserOf(players, roundsPlayed + 1)),
    guesser: nameOf(session, guesserOf(players, roundsPlayed)),
  }
}

export function turnNote(t: Translator, turn: Turn): string {
  return t('share.duel.turn', { ...turn })
}

/** `The score is 2 for A and 1 for B.` */
export function scoreLine(session: Session, play: PlayIn<'match'>): string {
  const [firstPoints, secondPoints] = matchScore(resultsOf(play))
  const [first, second] = [
    nameOf(session, play.mode.players[0]),
    nameOf(session, play.mode.players[1]),
  ]
  return session.t('share.duel.score', { first, second, firstPoints, secondPoints })
}

/** Infinity for a secret that was not solved. */
function guessesNeeded(result?: RoundResult): number {
  return result?.outcome === 'won' ? result.guesses : Infinity
}

/** After a round: who gets the point and why, or what it takes; and who has won the match. */
export function newsOf(session: Session, play: PlayIn<'match'>): string[] {
  const { t } = session
  const results = resultsOf(play)
  const [first, second] = [
    nameOf(session, play.mode.players[0]),
    nameOf(session, play.mode.players[1]),
  ]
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
  if (matchWinner(play) === null) return [point]
  const points = matchScore(results)
  const score = { name, won: Math.max(...points), lost: Math.min(...points) }
  return [point, t('share.duel.winner', score)]
}
