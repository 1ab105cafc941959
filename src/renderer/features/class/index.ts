import { isClassFile } from '../../../core/class/file-ending'
import { view, type App, type Feature } from '../feature'
import { Collected } from './collected.svelte'
import PracticeStatus from './PracticeStatus.svelte'
import { sayClue, sayStep, stepLines } from './saying'

const practising = (): Promise<typeof import('./practising')> => import('./practising')
const opening = (): Promise<typeof import('./opening-files')> => import('./opening-files')

export function classroom(app: App): Feature {
  const { commands, table } = app
  const collected = new Collected()

  /**
   * From the command field there is no list yet, so the player is shown theirs. That is not waited
   * for, since a command that is still under way could not be run again from a list's card.
   */
  const withList =
    (show: 'showPractice' | 'showHandOut') =>
    async (name?: string): Promise<void> =>
      name === undefined
        ? void commands.run('ownLists')
        : (await import('./showing'))[show](app, name)

  return {
    commands: {
      playThrough: withList('showPractice'),
      handOut: withList('showHandOut'),
      classFiles: async (files) => (await opening()).openFiles(app, collected, files),
      repeatMeaning: () => table.play && sayClue(app, table.play),
    },
    views: { status: view(PracticeStatus) },
    hear(event) {
      if (
        (event.type !== 'opened' && event.type !== 'finished') ||
        event.play.mode.kind !== 'practice'
      )
        return
      sayStep(app, event.play, event.type)
      if (event.type === 'finished') void practising().then(({ note }) => note(app, event.play))
    },
    describeStatus: () => (table.play ? stepLines(app.t, table.play) : []),
    modes: { practice: { goOn: async (play) => (await practising()).goOn(app, play) } },
    takeFiles(files) {
      const ours = collected.shown || files.some(({ name }) => isClassFile(name))
      if (ours) void opening().then(({ openDropped }) => openDropped(app, collected, files))
      return ours
    },
  }
}
