import { cursorOf } from '../../../core/game/draft'
import { symbolName } from '../../../core/text/names'
import { afterPaint } from '../../shared/after-paint'
import { focusBoard, focusedRow } from '../../shared/focus'
import type { App, Feature } from '../feature'

/** An Enter this soon after a result was meant for the guess, and would wipe the result unseen. */
const RESULT_PAUSE_MS = 500
const FIELD_KEYS = ['ArrowLeft', 'ArrowRight', 'Home', 'End']

export function play({ game, table, dialogs, commands, session, speech, t }: App): Feature {
  let finishedAt = -Infinity

  function copyRow(row = focusedRow() ?? table.rows.length - 1): void {
    game.copyRow(row)
    focusBoard()
  }

  /** After these keys Orca reads the character at the caret, and never the name of its field. */
  function nameField(): void {
    const { play, rules } = table
    const inField = document.activeElement?.matches('[data-slot]')
    if (!play || !rules || !inField || session.settings.speech) return
    const at = cursorOf(play.draft)
    const [field, symbol] = [at + 1, play.draft.fields[at]]
    speech.say(
      symbol
        ? t('board.fieldHolding', { field, symbol: symbolName(t, rules, symbol) })
        : t('board.field', { field }),
    )
  }

  async function endGame(): Promise<void> {
    const asked = table.roundId
    const sure = await dialogs.confirm({
      title: t('ask.endTitle'),
      text: t('ask.endText'),
      yes: t('command.endGame'),
      no: t('ask.keepPlaying'),
    })
    if (sure && table.roundId === asked) game.giveUp()
  }

  return {
    commands: {
      newGame: () => (table.play ? game.restart(table.play) : commands.run('home')),
      endGame,
      erase: game.erase,
      copyRow,
    },
    hear({ type }) {
      if (type === 'finished') finishedAt = performance.now()
    },
    takeKey({ key, timeStamp }) {
      if (FIELD_KEYS.includes(key) && navigator.platform.startsWith('Linux')) afterPaint(nameField)
      return key === 'Enter' && !table.playing && timeStamp - finishedAt < RESULT_PAUSE_MS
    },
  }
}
