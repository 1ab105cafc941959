import { matchWinner, settledWinner } from '../../../core/game/match'
import { isIn, type PlayIn } from '../../../core/game/play'
import { resultsOf } from '../../../core/game/series'
import { view, type App, type Feature } from '../feature'
import MatchScore from './MatchScore.svelte'
import PointNews from './PointNews.svelte'
import { MatchRecords } from './records.svelte'
import { newsOf, scoreLine, turnNote, turnOf } from './wording'

type Match = PlayIn<'match'>

export function match(app: App): Feature {
  const { dialogs, game, table, session, speech, t } = app
  const records = new MatchRecords(app)

  /** Two players swap: the one who has just guessed sets the next secret, or ends the match. */
  async function nextTurn(play: Match): Promise<void> {
    const turn = turnOf(session, play.mode.players, resultsOf(play).length)
    const props = { setup: play.setup, ...turn, score: scoreLine(session, play) }
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), props)
    if (answer === undefined || table.roundId !== play.roundId) return
    if (answer === 'stop') return stop(play)
    return game.nextRound(play, { secrets: [answer.secret], note: turnNote(t, turn) })
  }

  async function stop(play: Match): Promise<void> {
    game.stopSeries({ quietly: true })
    const winner = settledWinner({ ...play, stopped: true })
    const over = t('match.over', { score: scoreLine(session, play) })
    if (winner === null) return void (await game.restart(play, over))
    speech.say(over)
    speech.say(await records.after(play.seriesId, play.mode.players))
  }

  /** The same match again, begun by the other player. */
  async function rematch({ setup, mode: last }: Match): Promise<void> {
    const mode: Match['mode'] = { ...last, players: [last.players[1], last.players[0]] }
    const turn = turnOf(session, mode.players, 0)
    const answer = await dialogs.open(() => import('./SecretDialog.svelte'), { setup, ...turn })
    if (typeof answer !== 'object') return
    await game.start(
      { easyPins: false, ...setup },
      { secrets: [answer.secret], mode, note: turnNote(t, turn) },
    )
  }

  function tellPoint(play: Match): void {
    for (const text of newsOf(session, play)) speech.say(text)
    const winner = matchWinner(play)
    if (winner === null) speech.say(scoreLine(session, play))
    else void speech.sayWhenKnown(Promise.all([records.after(play.seriesId, play.mode.players)]))
  }

  return {
    commands: { twoPlayers: () => dialogs.open(() => import('./MatchDialog.svelte'), { records }) },
    views: { status: view(MatchScore), result: view(PointNews, { records }) },
    describeStatus: () => (isIn(table.play, 'match') ? [scoreLine(session, table.play)] : []),
    hear(event) {
      if (event.type === 'finished' && isIn(event.play, 'match')) tellPoint(event.play)
    },
    modes: {
      match: {
        goOn(play) {
          if (play.stopped) return game.restart(play)
          return matchWinner(play) === null ? nextTurn(play) : rematch(play)
        },
      },
    },
  }
}
