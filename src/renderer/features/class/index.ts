import { isClassFile } from '../../../core/class/file-ending'
import { isIn } from '../../../core/game/play'
import type { App, Feature } from '../feature'
import { Collected } from './collected.svelte'

type Practice = typeof import('./practice/commands')

const opening = (): Promise<typeof import('./opening-files')> => import('./opening-files')

export function classroom(app: App): Feature {
  const { commands, table } = app
  const collected = new Collected()
  let loaded: Practice | undefined
  const practice = async (): Promise<Practice> => (loaded ??= await import('./practice/commands'))

  /**
   * From the command field there is no list yet, so the player is shown theirs. That is not waited
   * for, since a command that is still under way could not be run again from a list's card.
   */
  const showLists = (): void => void commands.run('ownLists')

  return {
    commands: {
      async practise(list) {
        if (list === undefined) return showLists()
        const { name, atOnce } = typeof list === 'string' ? { name: list, atOnce: false } : list
        await (await practice()).practise(app, name, atOnce)
      },
      handOut: async (name) => (name ? (await practice()).handOut(app, name) : showLists()),
      classFiles: async (files) => (await opening()).openFiles(app, collected, files),
      repeatMeaning: () => isIn(table.play, 'practice') && loaded?.sayClue(app, table.play),
    },
    modes: {
      practice: {
        screen: () => import('./practice/PracticeView.svelte'),
        goOn: async (play) => (await practice()).goOn(app, play),
        commands: {
          hint: () => loaded?.hint(app),
          endGame: () => loaded?.showWord(app),
          newGame: () => commands.run('practise', table.play?.setup.list),
        },
      },
    },
    hear(event) {
      if ('play' in event && isIn(event.play, 'practice')) {
        void practice().then(({ hear }) => hear(app, event))
      }
    },
    describeStatus: () =>
      (isIn(table.play, 'practice') && loaded?.clueLines(app, table.play)) || [],
    takeFiles(files) {
      const ours = collected.shown || files.some(({ name }) => isClassFile(name))
      if (ours) void opening().then(({ openDropped }) => openDropped(app, collected, files))
      return ours
    },
  }
}
