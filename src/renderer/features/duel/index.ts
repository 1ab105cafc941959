import type { Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { view, type App, type Feature } from '../feature'
import DuelScore from './DuelScore.svelte'
import { scoreLine, turnNote, turnOf } from './wording'

export function duel({ dialogs, game, table, session, t }: App): Feature {
  /** Two players swap: the one who has just guessed sets the next secret, or ends the match. */
  async function nextTurn(play: Play, players: [string, string]): Promise<void> {
    const turn = turnOf(session, players, resultsOf(play).length)
    const score = scoreLine(session, play)
    const { setup } = play
    const props = { setup, ...turn, score }
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), props)
    if (answer === undefined || table.roundId !== play.roundId) return
    if (answer !== 'stop') {
      return game.nextRound(play, { secrets: [answer.secret], note: turnNote(t, turn) })
    }
    game.stopSeries({ quietly: true })
    await game.start(setup, { note: t('share.duel.over', { score }) })
  }

  return {
    commands: { twoPlayers: () => dialogs.open(() => import('./DuelDialog.svelte')) },
    views: { status: view(DuelScore) },
    leadsOn(play) {
      if (!play.duel || play.stopped) return false
      void nextTurn(play, play.duel)
      return true
    },
  }
}
