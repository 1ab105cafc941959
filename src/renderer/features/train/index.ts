import { isIn } from '../../../core/game/play'
import { afterPaint } from '../../shared/after-paint'
import { view, type App, type Feature } from '../feature'
import LevelNote from './LevelNote.svelte'
import ResultPlace from './ResultPlace.svelte'
import type { Trainer } from './trainer.svelte'

export function train(app: App): Feature {
  const { commands, dialogs, speech, table } = app
  let trainer: Trainer | undefined
  let loaded: Promise<Trainer> | undefined
  const load = (): Promise<Trainer> =>
    (loaded ??= import('./trainer.svelte').then(({ Trainer }) => (trainer = new Trainer(app))))

  return {
    commands: {
      train: async (technique) => (await load()).train(technique),
      training: async () =>
        dialogs.open(() => import('./ProgressDialog.svelte'), { trainer: await load() }),
    },
    views: { result: view(ResultPlace, { load }), level: view(LevelNote, { load }) },
    modes: {
      training: {
        goOn: async (play) => (await load()).goOn(play),
        // A puzzle cannot be swapped for another unnoticed: the level would no longer follow the player.
        commands: { newGame: () => commands.run(table.playing ? 'endGame' : 'train') },
      },
    },
    describeStatus: () => trainer?.describe() ?? [],
    hear(event) {
      if (event.type !== 'opened' && event.type !== 'finished') return
      const { type, play } = event
      if (!isIn(play, 'training')) return
      if (type === 'opened')
        afterPaint(() => void load().then((trainer) => trainer.lookAhead(play)))
      else void speech.sayWhenKnown(load().then((trainer) => trainer.finish(play)))
    },
  }
}
