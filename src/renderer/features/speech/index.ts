import { view, type App, type Feature } from '../feature'
import Announcer from './Announcer.svelte'
import { readDraft, readStatus, repeatClue, spellRow } from './reading'

export function speech(app: App): Feature {
  app.api.on('fileDialog', (warning) => {
    if (!app.session.settings.speech) return
    app.speech.voice.stop()
    app.speech.speak(app.tell(warning))
  })

  return {
    commands: {
      repeatClue: () => repeatClue(app),
      spellRow: () => spellRow(app),
      readDraft: () => readDraft(app),
      readStatus: () => readStatus(app),
    },
    views: { always: view(Announcer) },
  }
}
