import { guesserOf, type Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { GUEST } from '../../../core/players'
import { duelScore } from '../../../core/share/duel'
import { playerName } from '../../../core/text/names'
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
