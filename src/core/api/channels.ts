// What the window needs of the contract. It stands apart so that the window does not load zod.
import type { Topic, VerbsOf } from '../api'

export const CHANNELS = { call: 'pinwise:call', event: 'pinwise:event' } as const

/** Main leaves a request for this address waiting, by which the page can put off its `load`. */
export const NEVER_ANSWERED = 'pinwise://app/never'

/** All of them, as a test sees to. */
export const VERB_NAMES: { [Name in Topic]: (keyof VerbsOf<Name>)[] } = {
  session: [
    'start',
    'saveSettings',
    'enterPlayer',
    'addPlayer',
    'switchPlayer',
    'renamePlayer',
    'removePlayer',
    'savePlay',
    'saveBag',
    'loadWords',
    'showMenu',
    'fileChosen',
    'givenFiles',
    'copyText',
    'readClipboard',
    'openManual',
    'readManual',
    'logError',
    'readyToClose',
    'quit',
  ],
  data: ['profile', 'answerStray', 'backups', 'restoreBackup', 'chooseDataFolder', 'useDataFolder'],
  progress: ['facts', 'settle', 'kept', 'keep'],
  stats: [
    'bests',
    'newRecord',
    'knownClues',
    'dailyStatus',
    'dayResults',
    'statistics',
    'pastGames',
    'pastGame',
    'gamesToJudge',
    'clearStatistics',
    'undoClear',
    'exportStatistics',
    'isStatistics',
    'chooseImport',
    'answerDateOrder',
    'confirmImport',
    'cancelImport',
  ],
  lists: [
    'ownLists',
    'describeWord',
    'loadOwnList',
    'pickListFile',
    'decodeListFile',
    'previewList',
    'saveOwnList',
    'changeOwnWords',
    'restoreOwnList',
    'exportOwnList',
    'removeOwnList',
  ],
  class: [
    'saveHandout',
    'saveResults',
    'saveClassTable',
    'pickClassFiles',
    'readClassFiles',
    'takeHandout',
    'listWithId',
    'dueWords',
  ],
  training: ['trainingRounds'],
  sheets: ['saveSheet', 'printSheet'],
}
