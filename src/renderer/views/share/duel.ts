import { guesserOf, type Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { GUEST } from '../../../core/players'
import { duelScore } from '../../../core/share/duel'
import { playerName } from '../../../core/text/names'
import { session, t } from '../../state/session.svelte'

/** The two players of a round, by name. */
export interface Turn {
  setter: string
  guesser: string
}

export function nameOf(playerId: string | undefined): string {
  return playerName(t, session.players.find(({ id }) => id === playerId) ?? GUEST)
}

export function turnOf(duel: [string, string], roundsPlayed: number): Turn {
  return {
    setter: nameOf(guesserOf(duel, roundsPlayed + 1)),
    guesser: nameOf(guesserOf(duel, roundsPlayed)),
  }
}

export function turnNote(turn: Turn): string {
  return t('share.duel.turn', { ...turn })
}

/** `The score is 2 for A and 1 for B.` */
export function scoreLine(play: Play): string {
  const [firstPoints, secondPoints] = duelScore(resultsOf(play))
  const [first, second] = [nameOf(play.duel?.[0]), nameOf(play.duel?.[1])]
  return t('share.duel.score', { first, second, firstPoints, secondPoints })
}
