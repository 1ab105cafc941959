import { GUEST } from '../../../core/basics/players'
import { comparable, guesserOf, matchScore, matchWinner, scorerOf } from '../../../core/game/match'
import type { SharedResult } from '../../../core/game/mode'
import type { PlayIn } from '../../../core/game/play'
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
  return t('match.turn', { ...turn })
}

/** `The score is 2 for A and 1 for B.` */
export function scoreLine(session: Session, play: PlayIn<'match'>): string {
  const [firstPoints, secondPoints] = matchScore(resultsOf(play))
  const [first, second] = [
    nameOf(session, play.mode.players[0]),
    nameOf(session, play.mode.players[1]),
  ]
  return session.t('match.score', { first, second, firstPoints, secondPoints })
}

/** After a round: who gets the point and why, or what it takes; and who has won the match. */
export function newsOf(session: Session, play: PlayIn<'match'>): string[] {
  const { t } = session
  const results = resultsOf(play)
  const [first, second] = play.mode.players.map((id) => nameOf(session, id)) as [string, string]
  if (results.length % 2 === 1) {
    const { won, hinted, guesses } = comparable(results.at(-1)!)
    const task = !won ? 'toSolve' : hinted ? 'toBeatHint' : 'toBeat'
    return [t(`match.${task}`, { name: second, other: first, guesses })]
  }
  const scorer = scorerOf(results.slice(-2))
  const [ofSecond, ofFirst] = results.slice(-2).map(comparable) as [SharedResult, SharedResult]
  if (scorer === null) {
    return [t(ofFirst.won ? 'match.draw' : 'match.neither', { guesses: ofFirst.guesses })]
  }
  const [name, other] = scorer === 0 ? [first, second] : [second, first]
  const [better, worse] = scorer === 0 ? [ofFirst, ofSecond] : [ofSecond, ofFirst]
  const why = !worse.won ? 'alone' : worse.hinted && !better.hinted ? 'noHint' : 'fewer'
  const point = t(why === 'fewer' ? 'match.point' : `match.point.${why}`, {
    name,
    other,
    fewer: better.guesses,
    more: worse.guesses,
  })
  if (matchWinner(play) === null) return [point]
  const points = matchScore(results)
  const score = { name, won: Math.max(...points), lost: Math.min(...points) }
  return [point, t('match.winner', score)]
}
