import { view, type App, type Feature } from '../feature'
import Announcer from './Announcer.svelte'
import { readBoard, readDraft, readStatus, repeatClue, spellRow } from './reading'

export function speech(app: App): Feature {
  return {
    commands: {
      readBoard: () => readBoard(app),
      repeatClue: () => repeatClue(app),
      spellRow: () => spellRow(app),
      readDraft: () => readDraft(app),
      readStatus: () => readStatus(app),
    },
    views: { always: view(Announcer) },
  }
}
