import type { App, Feature } from '../feature'

export function play({ game, table, dialogs, commands, t }: App): Feature {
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
    },
  }
}
