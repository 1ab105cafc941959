import { view, type App, type Feature } from '../feature'
import Announcer from './Announcer.svelte'
import { readAfterArrow, readBoard, readDraft, readStatus, repeatClue, spellRow } from './reading'

export function speech(app: App): Feature {
  return {
    commands: {
      readBoard: () => readBoard(app),
      repeatClue: () => repeatClue(app),
      spellRow: () => spellRow(app),
      readDraft: () => readDraft(app),
      readStatus: () => readStatus(app),
    },
    takeKey(event) {
      readAfterArrow(app, event)
      return false
    },
    views: { always: view(Announcer) },
  }
}
