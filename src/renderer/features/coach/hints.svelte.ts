import type { Round } from '../../../core/game/round'
import { rulesOf } from '../../../core/game/setup'
import type { Claim, Fact } from '../../../core/solver/facts'
import type { Advice, Count } from '../../../core/solver/outlook'
import { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import { adviceText, countText, factText } from './wording'

const STEPS = ['count', 'fact', 'advice'] as const

type Hint =
  | { step: 'count'; count: Count }
  | { step: 'fact'; fact: Fact | null }
  | { step: 'advice'; advice: Advice | null }

/** The hint ladder: one step a press. After the last it starts again, with the next fact. */
export class Hints {
  /** The steps taken so far, the newest last. */
  private climbed = $state.raw<{ moment: string; hints: Hint[] }>()
  private dismissed = $state(false)
  /** Presses that have not been answered yet. */
  private presses = $state(0)
  private told = { roundId: '', claims: [] as Claim[] }
  private readonly solver = new Solver()
  /** Goes up with each cancellation, which work that began before it then notices. */
  private turn = 0

  /** Changes with each row and each round; empty while there is nothing to play. */
  readonly moment = $derived.by(() => {
    const { playing, roundId, rows } = this.app.table
    return playing ? `${roundId} ${rows.length}` : ''
  })
  private readonly taken = $derived(this.climbed?.moment === this.moment ? this.climbed.hints : [])
  readonly shown = $derived(this.dismissed ? [] : this.taken)
  readonly thinking = $derived(this.presses > 0)

  constructor(private readonly app: App) {}

  async next(): Promise<void> {
    const { table } = this.app
    if (++this.presses > 1) return
    const { turn } = this
    try {
      for (; this.turn === turn && this.presses > 0 && table.round; this.presses--) {
        if (!(await this.climb(table.round, turn))) break
      }
    } finally {
      if (this.turn === turn) this.presses = 0
    }
  }

  cancel(): void {
    this.turn++
    this.presses = 0
    this.solver.cancel()
  }

  dismiss(): void {
    this.cancel()
    this.dismissed = true
  }

  /** False if the game has moved on meanwhile. A hint that was never shown does not count. */
  private async climb(round: Round, turn: number): Promise<boolean> {
    const { moment, app } = this
    const { game, table, tell } = app
    const isCurrent = (): boolean => this.turn === turn && this.moment === moment
    const earlier = this.taken.length < STEPS.length ? this.taken : []
    const { words, fault } = await app.words.known(round.setup)
    if (!isCurrent()) return false

    const roundId = table.roundId ?? ''
    if (this.told.roundId !== roundId) this.told = { roundId, claims: [] }
    const rules = rulesOf(round.setup)
    const { rows } = table
    const step = STEPS[earlier.length]!
    let hint: Hint
    if (step === 'count')
      hint = { step, count: await this.solver.ask(step, { rules, rows, words }) }
    else if (step === 'advice') {
      hint = { step, advice: await this.solver.ask(step, { rules, rows, words }) }
    } else
      hint = { step, fact: await this.solver.ask(step, { rules, rows, told: this.told.claims }) }
    if (!isCurrent()) return false

    if (hint.step === 'fact' && hint.fact) this.told.claims.push(...hint.fact.claims)
    this.climbed = { moment, hints: [...earlier, hint] }
    this.dismissed = false
    game.hint()
    if (fault && step === 'count') game.refuse(tell(fault))
    speak(app, round, hint)
    return true
  }
}

function speak({ speech, t }: App, { setup }: Round, hint: Hint): void {
  if (hint.step === 'count') return speech.say(countText(t, hint.count))
  if (hint.step === 'fact') return speech.say(factText(t, rulesOf(setup), hint.fact))
  const { advice } = hint
  if (advice) speech.sayWithCode(setup, advice.guess, (guess) => adviceText(t, advice, guess))
  else speech.say(t('hint.noAdvice'))
}
