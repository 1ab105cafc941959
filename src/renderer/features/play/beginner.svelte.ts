import { clueKindOf, type ClueKind } from '../../../core/stats/milestones'
import { afterPaint } from '../../shared/after-paint'
import type { App } from '../feature'

/** Whether the player is still new, and gets the notes beside the board. Made by a view. */
export class Beginner {
  /** Until the history has answered nothing is shown, so that no note comes only to leave again. */
  private known = $state.raw<ClueKind[]>()

  readonly toPinwise = $derived.by(() => this.known?.length === 0)

  /** To the clues of the game in play. */
  readonly toClues = $derived.by(() => {
    const setup = this.app.table.round?.setup
    return !!setup && !!this.known && !this.known.includes(clueKindOf(setup))
  })

  constructor(private readonly app: Pick<App, 'api' | 'session' | 'table'>) {
    const { api, session, table } = app
    const playerId = $derived((table.play ? table.playerOf(table.play) : session.player).id)
    $effect(() => {
      void [table.roundId, session.arrivals]
      const asked = playerId
      afterPaint(async () => {
        const known = await api.knownClues(asked)
        if (asked === playerId) this.known = known
      })
    })
  }
}
