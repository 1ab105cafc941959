import { focusBoard, focusedRow } from '../../shared/focus'
import type { App, Feature } from '../feature'

/** An Enter this soon after a result was meant for the guess, and would wipe the result unseen. */
const RESULT_PAUSE_MS = 500

export function play({ game, table, dialogs, commands, t }: App): Feature {
  let finishedAt = -Infinity

  function copyRow(row = focusedRow() ?? table.rows.length - 1): void {
    game.copyRow(row)
    focusBoard()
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
      return key === 'Enter' && !table.playing && timeStamp - finishedAt < RESULT_PAUSE_MS
    },
  }
}
