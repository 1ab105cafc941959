import type { Description } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import type { Country } from '../../core/country'
import type { WordListKind } from '../../core/words/schema'
import type { History } from '../storage/history'
import type { Facts } from '../../core/game/facts'
import type { ListFiles } from '../storage/list-files'
import type { Storage } from '../storage/storage'
import type { Players } from '../storage/players'
import type { Plays } from '../storage/plays'
import type { Front } from '../window/front'

/** What the handlers of verbs and the windowless commands work with. */
export interface Context extends Front {
  /** On the command line it may not exist yet. */
  dataFolder: string
  storage: Storage
  players: Players
  history: History
  plays: Plays
  listFiles: ListFiles
  facts: (playerId: string) => Promise<Facts>
  country: Country
  /** A shipped list, or its words of one length. */
  loadWords: (language: string, kind: WordListKind, length?: number) => Promise<Reply<string[]>>
  /** A shipped secret as it is written, with its meaning. */
  describeWord: (language: string, word: string) => Promise<Reply<Description | null>>
}
