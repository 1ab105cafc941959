// What the window needs of the contract. It stands apart so that the window does not load zod.
import type { VerbGroups } from '../api'

export const CHANNELS = { call: 'pinwise:call', event: 'pinwise:event' } as const

/** Main leaves a request for this address waiting, by which the page can put off its `load`. */
export const NEVER_ANSWERED = 'pinwise://app/never'

/** Each verb's group. The type checker sees to it that these are all the verbs, and no others. */
export const VERB_GROUPS = {
  start: 'session',
  saveSettings: 'session',
  enterPlayer: 'session',
  addPlayer: 'session',
  switchPlayer: 'session',
  renamePlayer: 'session',
  removePlayer: 'session',
  savePlay: 'session',
  saveBag: 'session',
  loadProgress: 'session',
  saveProgress: 'session',
  loadWords: 'session',
  showMenu: 'session',
  copyText: 'session',
  readClipboard: 'session',
  openManual: 'session',
  logError: 'session',
  readyToClose: 'session',
  quit: 'session',
  bests: 'stats',
  dailyStatus: 'stats',
  dayResults: 'stats',
  statistics: 'stats',
  pastGames: 'stats',
  pastGame: 'stats',
  clearStatistics: 'stats',
  undoClear: 'stats',
  exportStatistics: 'stats',
  chooseImport: 'stats',
  answerDateOrder: 'stats',
  confirmImport: 'stats',
  cancelImport: 'stats',
  ownLists: 'lists',
  describeWord: 'lists',
  loadOwnList: 'lists',
  pickListFile: 'lists',
  decodeListFile: 'lists',
  previewList: 'lists',
  saveOwnList: 'lists',
  changeOwnWords: 'lists',
  exportOwnList: 'lists',
  removeOwnList: 'lists',
  saveHandout: 'class',
  saveResults: 'class',
  saveClassTable: 'class',
  pickClassFiles: 'class',
  readClassFiles: 'class',
  takeHandout: 'class',
} satisfies VerbGroups
