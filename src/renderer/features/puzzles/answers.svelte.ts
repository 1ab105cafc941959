import type { GameEvent } from '../../../core/wording/events'
import { objectionTo } from '../../../core/wording/puzzles'
import { demonstrationOf } from '../board'
import type { App } from '../feature'

/** Sets a puzzle's task as it opens, and says why an answer was wrong. */
export class Answers {
  private objection = $state.raw<{ row: number; text: string }>()

  /** The row stays lit for as long as the sentence about it stands. */
  readonly lit = $derived.by(() => {
    const { objection } = this
    const stands = objection && this.app.table.remark?.text === objection.text
    return stands ? { rows: [objection.row] } : undefined
  })

  constructor(private readonly app: App) {}

  hear({ type }: GameEvent): void {
    const { commands, features, game, session, speech, t, table } = this.app
    const { rules, round, rows } = table
    if (rules?.kind !== 'pins' || !round?.given || !table.playing) return
    const demonstration = demonstrationOf(features)
    if (type === 'evaluated' && (demonstration?.grid ?? true)) {
      this.objection = objectionTo(t, rules, rows.slice(0, round.given.length), rows.at(-1)!.guess)
      if (this.objection) game.showRemark(this.objection.text)
    } else if (type === 'opened' && !demonstration && !session.settings.shortSpeech) {
      if (!table.remark || table.remark.text === game.players.greeting())
        game.showRemark(t('puzzle.task'))
      speech.say(t('pencil.reach', { key: commands.keyOf('pencil') }))
    }
  }
}
