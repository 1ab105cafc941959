import { CHILD_GAME, guideStep } from '../../../core/lessons/child'
import { textOf } from '../../../core/game/draft'
import { setupKey } from '../../../core/game/setup'
import { symbolName } from '../../../core/wording/names'
import type { App } from '../feature'

/** Leads a child through the first game, one piece at a time. */
export class Guide {
  readonly on = $derived.by(() => {
    const { session, table } = this.app
    return (
      session.settings.guided &&
      !!table.round &&
      setupKey(table.round.setup) === setupKey(CHILD_GAME)
    )
  })

  readonly step = $derived.by(() => {
    if (!this.on) return undefined
    const { play, playing, rules, rows } = this.app.table
    return play && playing && rules?.kind === 'pins'
      ? guideStep(rules, rows, play.draft)
      : undefined
  })

  /** What to do now; before the first two rows, with what it is all about. */
  readonly sentences = $derived.by(() => {
    const { step } = this
    if (!step) return []
    const { t, table } = this.app
    if (!('symbols' in step)) return [t(`guide.${step.kind}`)]
    const names = step.symbols.map((symbol) => symbolName(t, table.rules!, symbol))
    const colours = new Intl.ListFormat(t.language, { type: 'disjunction' }).format(names)
    const lead = (['guide.goal', 'guide.pins'] as const)[table.rows.length]
    const task = t(`guide.${step.kind}`, { field: step.field + 1, colours })
    return lead && !textOf(table.play!.draft) ? [t(lead), task] : [task]
  })

  constructor(private readonly app: App) {}

  stop(): void {
    void this.app.session.change({ guided: false })
  }
}
