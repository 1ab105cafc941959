import { textOf } from '../../../core/game/draft'
import { focusBoard, focusedRow } from '../../shared/focus'
import type { App, Feature } from '../feature'
import { StrayEnter } from './stray-enter'

export function play({ game, table, dialogs, commands, t }: App): Feature {
  const stray = new StrayEnter()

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
    hear(event) {
      if (event.type !== 'finished') return
      const { stopped, draft } = event.play
      stray.finished(performance.now(), stopped && textOf(draft) !== '')
    },
    takeKey: ({ key, timeStamp }) => !table.playing && stray.takes(key, timeStamp),
  }
}
