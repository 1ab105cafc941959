import { textOf } from '../../../core/game/draft'
import { hintCostOf } from '../../../core/game/modes'
import { clueCheckIn } from '../../../core/game/next'
import { slipsOf } from '../../../core/game/slips'
import { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import type { Card } from './card'
import { momentOf } from './hints.svelte'

/**
 * Holds back a guess that contradicts a row. A warning does so once, with the coach's reasons, and is
 * a hint. To use every clue is a rule that the player has chosen, so its refusal is none.
 */
export class ClueCheck {
  private held = $state.raw<{ moment: string; guess: string; card?: Card }>()
  private readonly solver = new Solver()

  /** It stands for as long as its guess is in the row. */
  private readonly standing = $derived.by(() => {
    const { held, app } = this
    if (held?.moment !== momentOf(app)) return undefined
    return held.guess === textOf(app.table.play!.draft) ? held : undefined
  })
  readonly card = $derived(this.standing?.card)
  private readonly mode = $derived.by(() => {
    const { session, table } = this.app
    if (table.round?.everyClue) return 'refuse'
    return table.play && clueCheckIn(table.play, session.settings) === 'warn' ? 'warn' : 'off'
  })
  readonly whatNext = $derived.by(() =>
    this.app.t(this.mode === 'refuse' ? 'check.refused' : 'check.playAnyway'),
  )

  constructor(private readonly app: App) {}

  /** True keeps the guess from being played this time. */
  holdsBack(guess: string): boolean {
    const { rules, rows, play } = this.app.table
    if (this.mode === 'off' || !rules || !play) return false
    if (this.standing) {
      if (this.mode === 'refuse') this.say()
      return this.mode === 'refuse'
    }
    if (slipsOf(rules, rows, guess).length === 0) return false
    const { game, t } = this.app
    const held = (this.held = { moment: momentOf(this.app), guess })
    const isHint = this.mode === 'warn'
    const cost = isHint && hintCostOf(play)
    if (isHint) game.hint()
    void import('./objection').then(async ({ objectionCard }) => {
      const card = await objectionCard(t, { rules, rows, guess }, isHint ? this.solver : undefined)
      if (this.held !== held) return
      this.held = { ...held, card }
      this.say()
      if (cost) game.showRemark(t(`hint.didCost.${cost}`))
    })
    return true
  }

  dismiss(): void {
    this.held = undefined
  }

  private say(): void {
    const { card } = this
    if (card) this.app.speech.say([card.headline?.(), card.text(), this.whatNext].join(' '))
  }
}
