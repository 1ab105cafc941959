import { tick } from 'svelte'
import { hintCostOf } from '../../../core/game/modes'
import type { Marks } from '../../../core/game/notes'
import { cycleBox, keyOf, symbolsLeft, type Box } from '../../../core/game/pencil'
import type { Fact } from '../../../core/reasoning/known'
import { wrongMarks } from '../../../core/reasoning/marks'
import { boxName, changedBoxes, pencilLines } from '../../../core/wording/puzzles'
import { focusBoard } from '../../shared/focus'
import { demonstrationOf, hasGrid, litOf, shownMarks } from '../board'
import type { App } from '../feature'

/** A longer list of wrong marks is not read out. */
const MAX_NAMED = 3

const keysOf = (facts: readonly Fact[] = []): string[] => facts.map(keyOf)

/** A puzzle's pencil marks, and the tools that work on them. */
export class Pencil {
  /** The marks that a check has found wrong. */
  private checked = $state.raw<{ roundId?: string; keys: string[] }>()

  /** The rules, while the board has a grid. */
  readonly rules = $derived.by(() => {
    const { rules } = this.app.table
    return hasGrid(this.app) && rules?.kind === 'pins' ? rules : undefined
  })
  readonly shown = $derived.by(() => shownMarks(this.app))
  /** For each field, its symbol if the marks leave just one. */
  readonly settled = $derived.by(() => {
    const left = this.rules ? symbolsLeft(this.rules, this.app.table.notes ?? {}) : []
    return left.map(([symbol, other]) => (other ? undefined : symbol))
  })
  private readonly pointedTo = $derived.by(() => litOf(this.app.features))
  /** The keys of the boxes that a step is about. */
  readonly lit = $derived(keysOf(this.pointedTo?.found))
  /** The keys of the boxes that are shown as wrong, each until its mark is put right. */
  readonly wrong = $derived.by(() => {
    const { checked } = this
    const found = checked && checked.roundId === this.app.table.roundId ? checked.keys : []
    const named = [...keysOf(this.pointedTo?.wrong), ...found]
    if (named.length === 0) return named
    return keysOf(this.wrongIn(this.shown)).filter((key) => named.includes(key))
  })

  constructor(private readonly app: App) {}

  /** There is a whole puzzle to solve, and not one step of a lesson. */
  get isSolving(): boolean {
    return !!this.rules && (demonstrationOf(this.app.features)?.row ?? true)
  }

  nameOf(box: Box, marks = this.shown): string {
    const { session, t } = this.app
    const name = boxName(
      t,
      this.rules!,
      marks,
      box,
      session.settings.shortSpeech ? 'short' : 'full',
    )
    return marks === this.shown && this.wrong.includes(keyOf(box))
      ? t('pencil.wrong', { box: name })
      : name
  }

  /** A box that is `typed` lies in the cursor's column, so short speech need not say where. */
  press(box: Box, typed = false): void {
    const { game, session, speech, t, table } = this.app
    if (!this.rules) return
    if (!table.playing) return speech.say(t('refusal.finished'))
    const before = this.nameOf(box)
    game.mark({ notes: cycleBox(table.notes ?? {}, box) })
    this.forget(box)
    const name = this.nameOf(box)
    // A screen reader reads the box with the focus by itself, once its name has changed.
    if (name !== before && document.activeElement?.ariaLabel === before) return
    const isBare = typed && session.settings.shortSpeech
    speech.say(isBare ? boxName(t, this.rules, this.shown, box, 'bare') : name)
  }

  go(way: 'undo' | 'redo'): void {
    const { game, speech, t, table } = this.app
    const before = table.notes ?? {}
    if (!game.marking.go(way)) return speech.say(t(`pencil.${way}.none`))
    speech.say(t(`pencil.${way}.done`))
    if (!this.rules) return
    const names = changedBoxes(this.rules, before, table.notes ?? {}).map((box) => this.nameOf(box))
    const focused = document.activeElement
    void tick().then(() => {
      for (const name of names) if (name !== focused?.ariaLabel) speech.say(name)
    })
  }

  clear(): void {
    const { game, t } = this.app
    game.mark({ notes: {}, checkpoint: undefined })
    game.showRemark(t('notes.cleared'))
  }

  suppose(): void {
    const { game, t, table } = this.app
    if (!this.isSolving) return game.refuse(t('pencil.notNow'))
    if (table.checkpoint) return game.refuse(t('pencil.supposingAlready'))
    game.mark({ checkpoint: table.notes })
    game.showRemark(t('pencil.supposing'))
  }

  endSupposing(how: 'keep' | 'drop'): void {
    const { game, t, table } = this.app
    const { notes, checkpoint } = table
    if (!checkpoint) return game.refuse(t('pencil.notSupposing'))
    game.mark({ notes: how === 'keep' ? notes : checkpoint, checkpoint: undefined })
    game.showRemark(t(how === 'keep' ? 'pencil.kept' : 'pencil.dropped'))
  }

  /** Supposed marks are not checked: they are meant to be wrong half the time. */
  check(): void {
    const { game, speech, t, table } = this.app
    const { play, roundId } = table
    if (!play || !this.isSolving) return game.refuse(t('pencil.notNow'))
    const notes = table.checkpoint ?? play.notes
    if (Object.keys(notes).length === 0) return game.showRemark(t('pencil.nothingToCheck'))
    const wrong = this.wrongIn({ notes })
    if (wrong.length === 0) return game.showRemark(t('pencil.allRight'))
    const isNews = wrong.some((fact) => !this.wrong.includes(keyOf(fact)))
    const cost = hintCostOf(play)
    if (isNews) game.hint()
    this.checked = { roundId, keys: keysOf(wrong) }
    const verdict = t('pencil.someWrong', { count: wrong.length })
    game.showRemark(cost ? `${verdict} ${t(`hint.didCost.${cost}`)}` : verdict)
    for (const box of wrong.slice(0, MAX_NAMED)) speech.say(this.nameOf(box, { notes }))
  }

  fillRow(): void {
    const { game, t } = this.app
    if (!this.isSolving || !this.settled.some(Boolean))
      return game.refuse(t('pencil.nothingSettled'))
    game.fill(this.settled)
    focusBoard()
  }

  describe(): string[] {
    const { t, table } = this.app
    if (!this.rules) return []
    const lines = pencilLines(t, this.rules, this.shown.notes)
    return table.playing && table.checkpoint ? [t('pencil.stillSupposing'), ...lines] : lines
  }

  private wrongIn({ notes, checkpoint = notes }: Marks): Fact[] {
    const { round } = this.app.table
    return this.rules && round ? wrongMarks(this.rules, checkpoint, round.secret) : []
  }

  private forget(box: Box): void {
    const { checked } = this
    if (!checked?.keys.includes(keyOf(box))) return
    const keys = checked.keys.filter((key) => key !== keyOf(box))
    this.checked = { ...checked, keys }
  }
}
