import { nextField } from '../../../core/game/draft'
import { hintCostOf } from '../../../core/game/modes'
import { LESSON_OF } from '../../../core/game/techniques'
import type { GameEvent } from '../../../core/wording/events'
import { Solver } from '../../shared/solver/solver'
import type { App } from '../feature'
import type { Card } from './card'
import type { Knowledge } from './knowledge'

/** Changes with each row, each round and its rule; empty while there is nothing to play. */
export function momentOf({ table }: App): string {
  return table.playing ? `${table.roundId} ${table.rows.length} ${table.round?.everyClue}` : ''
}

/** The cards that the player has asked for since the last row, and which of them is shown. */
export class Hints {
  private dealt = $state.raw({ moment: '', roundId: '', cards: [] as Card[] })
  private index = $state(0)
  private dismissed = $state(false)
  /** Presses that have not been answered yet. */
  private presses = $state(0)
  private ladder: { moment: string; cards: AsyncGenerator<Card, never> } | undefined
  private readonly solver = new Solver()
  /** Goes up with each cancellation, which work that began before it then notices. */
  private turn = 0
  /** What the eye gets from the board, the ear is told once. */
  private readonly mentioned: Record<string, true> = {}

  readonly moment = $derived.by(() => momentOf(this.app))
  private readonly cards = $derived(this.dealt.moment === this.moment ? this.dealt.cards : [])
  readonly card = $derived(this.dismissed ? undefined : this.cards[this.index])
  /** The reasons that lead up to the card. */
  readonly earlier = $derived(
    this.cards.slice(0, this.index).filter((card) => card.part && card.chain === this.card?.chain),
  )
  readonly thinking = $derived(this.presses > 0)

  constructor(
    private readonly app: App,
    private readonly knowledge: Knowledge,
  ) {}

  async next(): Promise<void> {
    if (this.index < this.cards.length - 1) return this.turnTo(this.index + 1)
    if (++this.presses > 1) return
    const { turn, moment } = this
    try {
      for (; this.presses > 0; this.presses--) {
        const card = await this.climb()
        // A hint that was never shown does not count.
        if (!card || this.turn !== turn || this.moment !== moment) break
        this.show(card)
        // Presses that were made before the warning must not run past it.
        if (card.warnsOf) break
      }
    } finally {
      if (this.turn === turn) this.presses = 0
    }
  }

  back(): void {
    const card = this.earlier.at(-1)
    if (card) this.turnTo(this.cards.indexOf(card))
  }

  /** The field at the cursor, or else the first that has not been told. */
  fieldToShow(): number | undefined {
    const { rules, play } = this.app.table
    if (rules?.kind !== 'pins' || !play) return undefined
    const told = this.knowledge.fields()
    const fields = [...Array(rules.length).keys()].filter((field) => !told.has(field))
    return fields.find((field) => field === nextField(play.draft)) ?? fields[0]
  }

  /** The one hint that looks at the secret. */
  async showField(): Promise<void> {
    const { moment } = this
    const { fieldCard } = await import('./ladder')
    const { t, table } = this.app
    const { rules, round } = table
    if (rules?.kind !== 'pins' || !round || this.moment !== moment) return
    const field = this.fieldToShow() ?? 0
    const isLast = this.knowledge.fields({ marked: true }).add(field).size === rules.length
    if (isLast && this.card?.warnsOf !== 'field') {
      return this.show({ text: () => t('hint.wholeField', { field: field + 1 }), warnsOf: 'field' })
    }
    const fact = { symbol: round.secret.charAt(field), field, is: true }
    this.knowledge.addTold([fact])
    this.show(fieldCard(t, rules, fact))
  }

  /** Writes the card's facts into the notes, or puts its guess in the row. */
  use(): void {
    const { game, speech, t } = this.app
    const { guess, facts } = this.card ?? {}
    if (guess) return game.fill([...guess])
    const marks = facts && this.knowledge.marksWith(facts)
    if (marks) game.mark(marks)
    speech.say(t(marks ? 'hint.noted' : 'hint.nothingToNote'))
  }

  /** The lesson of the card's technique, and then back to this card. */
  learn(): unknown {
    const { commands, game, t, table } = this.app
    const { dealt, index, card } = this
    if (!card?.technique || table.play?.mode.kind === 'lesson') {
      return game.refuse(t('hint.noTechnique'))
    }
    const then = (): void => {
      this.dealt = dealt
      this.turnTo(index)
    }
    return commands.run('lessons', { id: LESSON_OF[card.technique], back: true, then })
  }

  /** The board shows what a hint would cost before it is taken. */
  hear(event: GameEvent): void {
    const { session, t, table } = this.app
    const cost = event.type === 'opened' && table.playing && hintCostOf(event.play)
    if (!cost) return
    if (!session.settings.shortSpeech)
      this.mention('offer', t('hint.offer', { key: this.app.commands.keyOf('hint') }))
    this.mention(cost, t(`hint.wouldCost.${cost}`))
  }

  /** Says the round's last hint again, which is no new one. */
  repeat(): void {
    const { table, game, t } = this.app
    const card = this.dealt.roundId === table.roundId && this.dealt.cards[this.index]
    if (!card) return game.showRemark(t('hint.noneYet'))
    // The card is back on the board, where it stays until the next row.
    if (this.dealt.moment !== this.moment) this.deal([{ ...card, part: undefined }])
    this.turnTo(this.index)
  }

  cancel(): void {
    // A ladder that waits for the solver would wait for ever.
    if (this.thinking) this.ladder = undefined
    this.turn++
    this.presses = 0
    this.solver.cancel()
  }

  dismiss(): void {
    this.cancel()
    this.dismissed = true
  }

  private async climb(): Promise<Card | undefined> {
    const { moment, turn, app } = this
    const { ladder } = await import('./ladder')
    if (!app.table.round || this.turn !== turn || this.moment !== moment) return undefined
    if (this.ladder?.moment !== moment) {
      this.ladder = { moment, cards: ladder(app, app.table.round, this.solver, this.knowledge) }
    }
    try {
      return (await this.ladder.cards.next()).value
    } catch (error) {
      this.ladder = undefined
      throw error
    }
  }

  private show(card: Card): void {
    const { game, table, t } = this.app
    const cost = !card.warnsOf && table.play && hintCostOf(table.play)
    this.deal([...this.cards, card])
    if (!card.warnsOf) game.hint(card.technique)
    this.turnTo(this.index)
    if (cost) game.showRemark(t(`hint.didCost.${cost}`))
    this.sayHowToGoOn(card)
  }

  private sayHowToGoOn({ facts, guess, technique }: Card): void {
    const { session, t, table } = this.app
    if (session.settings.shortSpeech) return
    const ways = [
      ['note', 'useHint', facts && this.knowledge.marksWith(facts)],
      ['use', 'useHint', guess],
      ['lesson', 'hintLesson', technique && table.play?.mode.kind !== 'lesson'],
      ['next', 'hint', true],
    ] as const
    for (const [way, command, isOffered] of ways) {
      if (isOffered)
        this.mention(way, t(`hint.how.${way}`, { key: this.app.commands.keyOf(command) }))
    }
  }

  private mention(topic: string, text: string): void {
    if (!this.mentioned[topic]) this.app.speech.say(text)
    this.mentioned[topic] = true
  }

  private deal(cards: Card[]): void {
    this.dealt = { moment: this.moment, roundId: this.app.table.roundId ?? '', cards }
    this.index = cards.length - 1
  }

  private turnTo(index: number): void {
    const { session, speech, table, t } = this.app
    const { text, technique, part, guess } = this.cards[index]!
    this.index = index
    this.dismissed = false
    if (guess && table.round) return speech.sayWithCode(table.round.setup, guess, text)
    speech.say([part && t('hint.partSpoken', part), text()].filter(Boolean).join(' '))
    const isNew = technique && technique !== this.cards[index - 1]?.technique
    if (isNew && !session.settings.shortSpeech) {
      speech.say(t('hint.technique', { technique: t(`technique.${technique}`) }))
    }
  }
}
