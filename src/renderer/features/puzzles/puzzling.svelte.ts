import { tick } from 'svelte'
import { innerHeight, innerWidth } from 'svelte/reactivity/window'
import { COMMANDS } from '../../../core/commands'
import { symbolsLeft } from '../../../core/game/pencil'
import type { GameEvent } from '../../../core/wording/events'
import { changedBoxes, objectionTo, pencilLines } from '../../../core/wording/puzzles'
import { focusBoard } from '../../shared/focus'
import { stagingOf, type App } from '../feature'

/** The height that a window needs for the figures with the grid under them. */
const SIDE_REM = { fixed: 23, perSymbol: 1.6 }

/** What a puzzle adds to the board: where its grid lies, and why an answer was wrong. */
export class Puzzling {
  /** Under the board, the grid and the keyboard take turns. */
  private chosen = $state.raw<{ roundId?: string; grid: boolean }>()
  private objection = $state.raw<{ row: number; text: string }>()
  private keysExplained = false

  private readonly staging = $derived.by(() => stagingOf(this.app.features))
  /** The rules, while there is a puzzle with a grid to work on. */
  readonly rules = $derived.by(() => {
    const { rules, round, playing } = this.app.table
    const hasGrid = playing && round?.given && (this.staging?.grid ?? true)
    return hasGrid && rules?.kind === 'pins' ? rules : undefined
  })
  private readonly fitsSide = $derived.by(() => {
    void innerWidth.current
    const height = innerHeight.current ?? 0
    const style = getComputedStyle(document.documentElement)
    const needed = SIDE_REM.fixed + SIDE_REM.perSymbol * (this.rules?.alphabet.length ?? 0)
    return (
      style.getPropertyValue('--layout') === 'wide' && height >= needed * parseFloat(style.fontSize)
    )
  })
  readonly takesTurns = $derived.by(
    () => !!this.rules && !this.fitsSide && this.hasRow && this.app.session.settings.keyboard,
  )
  readonly place = $derived.by(() => {
    if (!this.rules) return undefined
    if (this.fitsSide) return 'side'
    const { chosen, staging } = this
    const grid = chosen && chosen.roundId === this.app.table.roundId ? chosen.grid : !!staging
    return grid || !this.takesTurns ? 'below' : undefined
  })
  /** For each field, its symbol if the marks leave just one. */
  readonly settled = $derived.by(() => {
    const left = this.rules ? symbolsLeft(this.rules, this.app.table.notes ?? {}) : []
    return left.map(([symbol, other]) => (other ? undefined : symbol))
  })
  /** The row stays lit for as long as the sentence about it stands. */
  readonly lit = $derived.by(() => {
    const { objection } = this
    const stands = objection && this.app.table.remark?.text === objection.text
    return stands ? { rows: [objection.row] } : undefined
  })

  constructor(private readonly app: App) {}

  get hasRow(): boolean {
    return this.staging?.row ?? true
  }

  hear({ type }: GameEvent): void {
    const { game, table, speech, commands, t } = this.app
    const { rules } = this
    if (!rules || !table.round?.given) return
    if (type === 'evaluated') {
      const given = table.rows.slice(0, table.round.given.length)
      this.objection = objectionTo(t, rules, given, table.rows.at(-1)!.guess)
      if (this.objection) game.tell(this.objection.text)
    } else if (type === 'opened' && !this.staging) {
      if (!table.remark || table.remark.text === game.players.greeting())
        game.tell(t('puzzle.task'))
      speech.say(t('pencil.reach', { key: commands.keyName(COMMANDS.pencil.keys![0]!) }))
    }
  }

  showGrid(grid: boolean): void {
    this.chosen = { roundId: this.app.table.roundId, grid }
  }

  /** Into the grid, and from there back to the row. */
  async enterGrid(): Promise<void> {
    if (document.activeElement?.closest('[data-pencil]')) return focusBoard()
    this.showGrid(true)
    await tick()
    document.querySelector<HTMLElement>('[data-pencil] [tabindex="0"]')?.focus()
  }

  /** Only the first time, since screen readers pass over a toolbar's description. */
  explainKeys(): void {
    if (!this.keysExplained) this.app.speech.say(this.app.t('pencil.keys'))
    this.keysExplained = true
  }

  go(way: 'undo' | 'redo'): void {
    const { game, speech, t, table } = this.app
    const before = table.notes ?? {}
    if (!game.marking.go(way)) return speech.say(t(`pencil.${way}.none`))
    speech.say(t(`pencil.${way}.done`))
    if (!this.rules) return
    const boxes = changedBoxes(t, this.rules, before, table.notes ?? {})
    // The box with the focus is read anyway, once its name has changed.
    const focused = document.activeElement
    void tick().then(() => {
      for (const box of boxes) if (box !== focused?.ariaLabel) speech.say(box)
    })
  }

  clear(): void {
    this.app.game.mark({ notes: {} })
    this.app.speech.say(this.app.t('notes.cleared'))
  }

  fillRow(): void {
    const { game, t } = this.app
    if (!this.settled.some(Boolean)) return game.refuse(t('pencil.nothingSettled'))
    for (const [field, symbol] of this.settled.entries()) {
      if (!symbol) continue
      game.selectField(field)
      game.type(symbol)
    }
    focusBoard()
  }

  describe(): string[] {
    const { table, t } = this.app
    return this.rules ? pencilLines(t, this.rules, table.notes ?? {}) : []
  }
}
