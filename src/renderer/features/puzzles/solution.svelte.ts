import { tick, type Component } from 'svelte'
import { statusOf } from '../../../core/game/round'
import { LESSON_OF } from '../../../core/game/techniques'
import { factsOfNotes } from '../../../core/reasoning/marks'
import type { Page, Solved } from '../../../core/wording/solution'
import { focusBoard } from '../../shared/focus'
import { Solver } from '../../shared/solver/solver'
import type { App, Demonstration } from '../feature'

interface Showing {
  roundId: string
  solved: Solved
  /** A function, so that the pages follow the language. */
  pages: () => Page[]
}

/** A finished puzzle's solution, step by step on the board. Its code is loaded on first use. */
export class Solution {
  Card = $state.raw<Component<{ solution: Solution }>>()
  private showing = $state.raw<Showing>()
  private index = $state(0)
  private keysExplained = false
  private readonly solver = new Solver()

  private readonly current = $derived.by(() => {
    const { roundId, playing } = this.app.table
    return !playing && this.showing?.roundId === roundId ? this.showing : undefined
  })
  readonly solved = $derived(this.current?.solved)
  private readonly pages = $derived(this.current?.pages() ?? [])
  private readonly at = $derived(Math.min(this.index, this.pages.length - 1))
  readonly page: Page | undefined = $derived(this.pages[this.at])
  readonly isFirst = $derived(this.at === 0)
  readonly isLast = $derived(this.at === this.pages.length - 1)
  readonly startsFromMarks = $derived(Object.keys(this.solved?.notes ?? {}).length > 0)
  readonly demonstration: Demonstration | undefined = $derived(
    this.page && { row: false, grid: true, uncovered: true, notes: this.page.notes },
  )

  constructor(private readonly app: App) {}

  /** From the player's own marks, unless those leave nothing to think about. An open puzzle is given up first. */
  async open({ fromStart = false } = {}): Promise<void> {
    const { commands, speech, table } = this.app
    if (table.playing) await commands.run('endGame')
    // The first step goes out with the result, which it would otherwise replace unheard.
    const release = speech.liveRegion.hold()
    await this.show(fromStart).finally(release)
  }

  private async show(fromStart: boolean): Promise<void> {
    const { t, table } = this.app
    const { round, roundId, rules } = table
    if (table.playing || !round?.given || !roundId || rules?.kind !== 'pins') return
    const rows = table.rows.slice(0, round.given.length)
    const notes = fromStart ? {} : (table.checkpoint ?? table.notes ?? {})
    const [{ pagesOf }, card, solution] = await Promise.all([
      import('../../../core/wording/solution'),
      import('./SolutionCard.svelte'),
      this.solver.ask('solution', { rules, rows, marks: factsOfNotes(rules, notes) }),
    ])
    if (table.roundId !== roundId) return
    const isRoutine = solution.steps.every(({ parts }) => parts.every(({ tier }) => tier === 0))
    const wasDone = solution.steps.length === 0 || (isRoutine && statusOf(round).outcome === 'won')
    if (!fromStart && wasDone && solution.wrong.length === 0) return this.show(true)
    const solved = { ...solution, rules, rows, secret: round.secret, notes }
    this.Card = card.default
    this.showing = { roundId, solved, pages: () => pagesOf(t, solved) }
    this.app.game.clearRemark()
    this.turnTo(0)
    if (!this.keysExplained) this.app.speech.say(t('solution.keys'))
    this.keysExplained = true
  }

  next(): void {
    if (this.isLast) this.close()
    else this.turnTo(this.at + 1)
  }

  back(): void {
    this.turnTo(Math.max(0, this.at - 1))
  }

  close(): void {
    this.showing = undefined
    void tick().then(focusBoard)
  }

  /** The lesson of the step's technique, and then back to this step. */
  learn(): unknown {
    const { commands, game, t } = this.app
    const technique = this.page?.technique
    if (!technique) return game.refuse(t('hint.noTechnique'))
    const then = (): void => this.turnTo(this.at)
    return commands.run('lessons', { id: LESSON_OF[technique], back: true, then })
  }

  takeKey({ key, repeat, target }: KeyboardEvent): boolean {
    if (!this.page) return false
    const onButton =
      target instanceof Element && target.matches('button:not([data-row], [data-home])')
    if (key === 'Escape') this.close()
    else if (key === 'Backspace') this.back()
    else if (key !== 'Enter' || onButton) return false
    // Held down, Enter would run through the solution and the result, into the next puzzle.
    else if (!repeat) this.next()
    return true
  }

  get spoken(): string[] {
    const { session, t } = this.app
    const { page, solved, pages, at } = this
    if (!page || !solved) return []
    const { step, technique, text } = page
    if (!step || pages[at - 1]?.step === step || session.settings.shortSpeech) return [text]
    return [
      t('hint.partSpoken', { number: step, count: solved.steps.length }),
      ...(technique ? [t('hint.technique', { technique: t(`technique.${technique}`) })] : []),
      text,
    ]
  }

  private turnTo(index: number): void {
    const { speech } = this.app
    this.index = index
    speech.boardTold = true
    for (const line of this.spoken) speech.say(line)
    void tick().then(focusBoard)
  }
}
