import type { BrowserWindow } from 'electron'
import type { Events } from '../../core/api'
import type { Description } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import type { Translator } from '../../core/text/translator'
import type { WordListKind } from '../../core/words/schema'
import type { History } from '../storage/history'
import type { Players } from '../storage/players'
import type { Plays } from '../storage/plays'

export type Send = <Name extends keyof Events>(name: Name, value: Events[Name]) => void

/** What the handlers of verbs and the windowless commands work with. */
export interface Context {
  /** On the command line it may not exist yet. */
  dataFolder: string
  players: Players
  history: History
  plays: Plays
  /** In the language of the window, or of the command line. */
  translator: () => Promise<Translator>
  /** null on the command line. */
  window: () => BrowserWindow | null
  /** Does nothing on the command line. */
  send: Send
  /** A shipped list, or its words of one length. */
  loadWords: (language: string, kind: WordListKind, length?: number) => Promise<Reply<string[]>>
  /** A shipped secret as it is written, with its meaning. */
  describeWord: (language: string, word: string) => Promise<Reply<Description | null>>
}
