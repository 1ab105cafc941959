import { textOf } from '../../../core/game/draft'
import { statusOf } from '../../../core/game/round'
import { clueCheckOf } from '../../../core/settings'
import { slipsOf } from '../../../core/solver/slip'
import { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import type { Card } from './card'
import { momentOf } from './hints.svelte'

/** Holds back a guess that contradicts a row: once, or for good if the player uses every clue. */
export class ClueCheck {
  private held = $state.raw<{ moment: string; guess: string; costs: boolean; card?: Card }>()
  private readonly solver = new Solver()

  /** It stands for as long as its guess is in the row. */
  private readonly standing = $derived.by(() => {
    const { held, app } = this
    if (held?.moment !== momentOf(app)) return undefined
    return held.guess === textOf(app.table.play!.draft) ? held : undefined
  })
  readonly card = $derived(this.standing?.card)
  private readonly mode = $derived.by(() => clueCheckOf(this.app.session.settings))
  /** The player did not ask for this hint, so the round's first says that it is one. */
  readonly whatNext = $derived.by(() => {
    const { t } = this.app
    const next = t(this.mode === 'refuse' ? 'check.refused' : 'check.playAnyway')
    return this.standing?.costs ? `${next} ${t('check.counts')}` : next
  })

  constructor(private readonly app: App) {}

  /** True keeps the guess from being played this time. In a puzzle, a wrong answer must count. */
  holdsBack(guess: string): boolean {
    const { rules, rows, round, play } = this.app.table
    if (this.mode === 'off' || !rules || !round || round.given) return false
    if (this.standing) {
      if (this.mode === 'refuse') this.say()
      return this.mode === 'refuse'
    }
    if (slipsOf(rules, rows, guess).length === 0) return false
    const costs = !play?.unrecorded && !statusOf(round).hinted
    const held = (this.held = { moment: momentOf(this.app), guess, costs })
    this.app.game.hint()
    void import('./objection').then(async ({ objectionCard }) => {
      const card = await objectionCard(this.app.t, this.solver, { rules, rows, guess })
      if (this.held !== held) return
      this.held = { ...held, card }
      this.say()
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
