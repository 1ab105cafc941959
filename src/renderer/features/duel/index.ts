import type { Play } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { leaderOf, matchWinner } from '../../../core/game/match'
import { view, type App, type Feature } from '../feature'
import DuelScore from './DuelScore.svelte'
import PointNews from './PointNews.svelte'
import { MatchRecords } from './records.svelte'
import { newsOf, scoreLine, turnNote, turnOf } from './wording'

type Players = [string, string]

export function duel(app: App): Feature {
  const { dialogs, game, table, session, speech, t } = app
  const records = new MatchRecords(app)

  /** Two players swap: the one who has just guessed sets the next secret, or ends the match. */
  async function nextTurn(play: Play, players: Players): Promise<void> {
    const turn = turnOf(session, players, resultsOf(play).length)
    const props = { setup: play.setup, ...turn, score: scoreLine(session, play) }
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), props)
    if (answer === undefined || table.roundId !== play.roundId) return
    if (answer === 'stop') return stop(play, players)
    return game.nextRound(play, { secrets: [answer.secret], note: turnNote(t, turn) })
  }

  /** A match without a limit goes to whoever leads. Any other has not been played out. */
  async function stop(play: Play, players: Players): Promise<void> {
    game.stopSeries({ quietly: true })
    const winner = play.pointsToWin ? null : leaderOf(resultsOf(play))
    const over = t('share.duel.over', { score: scoreLine(session, play) })
    const record = winner === null ? [] : [await records.count(play.seriesId, players, winner)]
    await game.restart(play, [over, ...record].join(' '))
  }

  /** The same match again, begun by the other player. */
  async function rematch(play: Play, [first, second]: Players): Promise<void> {
    const { setup, pointsToWin } = play
    const duel: Players = [second, first]
    const turn = turnOf(session, duel, 0)
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), { setup, ...turn })
    if (typeof answer !== 'object') return
    await game.start(
      { easyPins: false, ...setup },
      { secrets: [answer.secret], play: { duel, pointsToWin }, note: turnNote(t, turn) },
    )
  }

  function tellPoint(play: Play, players: Players): void {
    for (const text of newsOf(session, play)) speech.say(text)
    const winner = matchWinner(play, resultsOf(play))
    if (winner === null) speech.say(scoreLine(session, play))
    else void speech.sayWhenKnown(Promise.all([records.count(play.seriesId, players, winner)]))
  }

  return {
    commands: { twoPlayers: () => dialogs.open(() => import('./DuelDialog.svelte'), { records }) },
    views: { status: view(DuelScore), result: view(PointNews, { records }) },
    describeStatus: () => (table.play?.duel ? [scoreLine(session, table.play)] : []),
    hear(event) {
      if (event.type === 'finished' && event.play.duel) tellPoint(event.play, event.play.duel)
    },
    leadsOn(play) {
      if (!play.duel || play.stopped) return false
      const isWon = matchWinner(play, resultsOf(play)) !== null
      void (isWon ? rematch : nextTurn)(play, play.duel)
      return true
    },
  }
}
