import { rowsOf, type Round } from '../../../core/game/round'
import { rulesOf } from '../../../core/game/setup'
import type { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'

/**
 * Lays the rows before this one on the table. The player has seen the secret, so it is drawn anew
 * from those that fit these rows.
 */
export async function tryAgain(app: App, solver: Solver, round: Round, row: number): Promise<void> {
  const { setup, given } = round
  const rows = rowsOf(round).slice(0, row)
  const { words } = await app.words.known(setup)
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!
  const drawn = await solver.ask('draw', { rules: rulesOf(setup), rows, words, seed })
  const again: Round = {
    setup: { ...setup, seconds: undefined },
    secret: drawn ?? round.secret,
    origin: 'person',
    moves: rows.slice(given?.length).map(({ guess }) => ({ type: 'guess', code: guess })),
    given,
  }
  app.dialogs.closeAll()
  await app.game.visit(again, { kind: 'secondTry' }, { note: app.t('review.secondTryNote') })
}
