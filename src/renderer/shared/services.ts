import { createContext } from 'svelte'
import type { Api } from '../../core/api'
import type { CommandId, SubjectOf } from '../../core/commands'
import type { Message, Translator } from '../../core/text/translator'
import type { Dialogs } from './dialogs/dialogs.svelte'
import type { Notices } from './notices.svelte'
import type { Pars } from './pars.svelte'
import type { Session } from './session.svelte'
import type { Speech } from './speech/speech'
import type { WordLists } from './words'

export interface Commands {
  /** With a subject, a command works on that instead of the game on the table. */
  run: <Id extends CommandId>(id: Id, subject?: SubjectOf<Id>) => Promise<void>
  isEnabled: (id: CommandId) => boolean
  /** Why it cannot be used now, in a short sentence. */
  whyNot: (id: CommandId) => string
  /** `Hint (F5)` for the mouse. A screen reader has said the name already, and gets only the rest. */
  tooltip: (id: CommandId) => { title: string; 'aria-description': string }
  /** An accelerator as this system and language write it. */
  keyName: (accelerator: string) => string
  /** The name of a command's first key; empty if it has none. */
  keyOf: (id: CommandId) => string
}

/** What any view may use. None of it knows a feature, or the game in play. */
export interface Services {
  api: Api
  session: Session
  t: Translator
  tell: (message: Message) => string
  speech: Speech
  notices: Notices
  dialogs: Dialogs
  words: WordLists
  pars: Pars
  commands: Commands
}

export const [useServices, provideServices] = createContext<Services>()
