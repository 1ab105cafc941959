import * as z from 'zod/mini'
import type { Player } from '../basics/players'
import type { Locales } from '../country'
import type { Code } from '../game/clue'
import type { Bag } from '../game/draw'
import type { Sender } from '../game/mode'
import { CLUE_CHECKS } from '../game/next'
import type { Play } from '../game/play'
import type { Origin } from '../game/round'
import { WORD_LENGTH } from '../game/rules'
import {
  bagSchema,
  customSchema,
  gameIdSchema,
  givenSchema,
  idSchema,
  languageSchema,
  playSchema,
  secondsSchema,
  senderSchema,
  setupSchema,
} from '../game/schema'
import type { Setup } from '../game/setup'
import { SPEECH_RATE, THEMES, type Settings } from '../settings'
import { playedRecordSchema } from '../stats/record-schema'
import type { Message } from '../text/translator'
import { WORD_LIST_KINDS } from '../words/schema'
import { fileChoiceSchema, type FileOffer, type GivenFile } from './files'
import type { Stray } from './data'
import { verb, type Reply } from './verb'

/** The player at the window, with all that is theirs. */
export interface Profile {
  /** Everyone, the guest first. */
  players: Player[]
  player: Player
  settings: Settings
  /** By `slotOf`. */
  plays: Record<string, Play>
  bags: Record<string, Bag>
}

/** What the command line asks of the window. Main has checked it, and has applied `--player`. */
export interface Launch {
  /** Of the window and the words, for this run. */
  language?: string
  speech?: boolean
  /** Stands in for the player's choice of pins, for this run. */
  easyPins?: boolean
  /** Parts left out come from the player's settings. */
  setup?: Setup
  /** For this round and the next ones. With them, a new game starts. */
  secrets?: Code[]
  origin?: Origin
  /** The guesses of a puzzle's rows, which go with the first of `secrets`. */
  given?: Code[]
  /** The player's next step in training. */
  train?: boolean
  daily?: boolean
  /** With `daily`: the day whose secret it is; without it, today. */
  date?: string
  /** The secret came in a code. */
  challenge?: boolean
  /** Who sent that code. */
  sender?: Sender
  /** The name of an own list to practise. */
  practise?: string
  /** Paths to open. The page gets their contents from `givenFiles`. */
  files?: string[]
}

export const launchSchema = z.object({
  practise: z.optional(z.string()),
  language: z.optional(languageSchema),
  speech: z.optional(z.boolean()),
  easyPins: z.optional(z.boolean()),
  setup: z.optional(setupSchema),
  secrets: z.optional(z.array(z.string())),
  origin: z.optional(z.enum(['drawn', 'daily', 'person'])),
  given: z.optional(givenSchema),
  daily: z.optional(z.boolean()),
  date: z.optional(z.iso.date()),
  challenge: z.optional(z.boolean()),
  sender: z.optional(senderSchema),
  files: z.optional(z.array(z.string())),
}) satisfies z.ZodMiniType<Launch>

export interface Start {
  profile: Profile
  launch: Launch
  /** The system's language if we speak it, else English. */
  systemLanguage: string
  locales: Locales
  /** No game has been opened with this data folder yet. */
  firstStart: boolean
  /** What happened to the data folder, to be told to the player. */
  notices: Message[]
  /** To be asked about. */
  strays: Stray[]
  dataFolder: string
  version: string
}

export interface MenuItem {
  /** Comes back in the `menuChosen` event. A line between entries has none. */
  id?: string
  /** Plain text: main escapes it. */
  label?: string
  /** An Electron accelerator, only shown. */
  key?: string
  enabled?: boolean
  type?: 'normal' | 'checkbox' | 'radio' | 'separator' | 'submenu'
  checked?: boolean
  items?: MenuItem[]
}

const menuItemSchema: z.ZodMiniType<MenuItem> = z.object({
  id: z.optional(z.string()),
  label: z.optional(z.string()),
  key: z.optional(z.string()),
  enabled: z.optional(z.boolean()),
  type: z.optional(z.enum(['normal', 'checkbox', 'radio', 'separator', 'submenu'])),
  checked: z.optional(z.boolean()),
  items: z.optional(z.lazy(() => z.array(menuItemSchema))),
})

const share = z.number().check(z.gte(0), z.lte(1))

export const settingsSchema = z.object({
  language: z.nullable(languageSchema),
  wordLanguage: z.nullable(languageSchema),
  realWords: z.boolean(),
  easyPins: z.nullable(z.boolean()),
  theme: z.enum(THEMES),
  zoom: z.number().check(z.gte(1), z.lte(2)),
  reduceMotion: z.boolean(),
  keyboard: z.boolean(),
  alphabetical: z.boolean(),
  tips: z.boolean(),
  clueCheck: z.enum(CLUE_CHECKS),
  speech: z.boolean(),
  voices: z.record(languageSchema, z.string()),
  speechRate: z.number().check(z.gte(SPEECH_RATE.min), z.lte(SPEECH_RATE.max)),
  speechVolume: share,
  spellingAlphabet: z.boolean(),
  coloursAsDigits: z.boolean(),
  shortSpeech: z.boolean(),
  sounds: z.boolean(),
  soundVolume: share,
  timedSeconds: secondsSchema,
  custom: customSchema,
  lastGame: gameIdSchema,
  lastSlot: z.string(),
  guided: z.boolean(),
  dailiesSeen: z.array(z.string()),
}) satisfies z.ZodMiniType<Settings>

const playerId = idSchema
const name = z.string()

export const sessionVerbs = {
  /** Asked once by each page. After a crash or a reload, the launch no longer starts a new game. */
  start: verb(z.void()).gives<Start>(),
  /** Main applies the zoom and the theme of the window's frame. */
  saveSettings: verb(z.object({ playerId, changes: z.partial(settingsSchema) })).gives<void>(),

  /** Switches to the player of that name, who is created, with the current settings, if new. */
  enterPlayer: verb(name).gives<Reply<Profile>>(),
  /** The player of that name, who is created if new, without switching to them. */
  addPlayer: verb(name).gives<Reply<Player>>(),
  switchPlayer: verb(playerId).gives<Reply<Profile>>(),
  renamePlayer: verb(z.object({ playerId, name })).gives<Reply<Profile>>(),
  /** Removes the player with their settings and games in progress. Their history stays. */
  removePlayer: verb(playerId).gives<Reply<Profile>>(),

  /**
   * Appends the record, if any; then keeps the play in its slot, or clears that if the
   * play cannot be resumed. A failure to write is told through the `notice` event, and retried.
   */
  savePlay: verb(
    z.object({ playerId, play: playSchema, record: z.optional(playedRecordSchema) }),
  ).gives<void>(),
  saveBag: verb(z.object({ playerId, key: z.string(), bag: bagSchema })).gives<void>(),

  /** The words of one length from a shipped list; `daily` keeps its order. */
  loadWords: verb(
    z.object({
      language: languageSchema,
      kind: z.enum(WORD_LIST_KINDS),
      length: z.int().check(z.gte(WORD_LENGTH.min), z.lte(WORD_LENGTH.max)),
    }),
  ).gives<Reply<string[]>>(),

  /** At a point in CSS pixels, or else at the mouse. Answers when the menu has closed. */
  showMenu: verb(
    z.object({
      items: z.array(menuItemSchema),
      at: z.optional(z.object({ x: z.number(), y: z.number() })),
    }),
  ).gives<void>(),
  /** The answer to the `chooseFile` event. */
  fileChosen: verb(fileChoiceSchema).gives<void>(),
  /** The files of the launches so far, once. One that cannot be read is told as a notice. */
  givenFiles: verb(z.void()).gives<GivenFile[]>(),
  copyText: verb(z.string()).gives<void>(),
  readClipboard: verb(z.void()).gives<string>(),
  openManual: verb(z.void()).gives<void>(),
  /** The HTML of one of the manual's pages, for a reader of the window's language. */
  readManual: verb(z.string().check(z.regex(/^[a-z-]+\.html$/))).gives<string>(),
  /** Main writes it to the log, and tells the player through the `notice` event. */
  logError: verb(z.string()).gives<void>(),
  /** The answer to the `closing` event, once the window has saved its half-typed row. */
  readyToClose: verb(z.void()).gives<void>(),
  quit: verb(z.void()).gives<void>(),
}

export interface SessionEvents {
  /** A second start handed over its flags. */
  launched: { launch: Launch; profile: Profile }
  /** The players changed outside the player verbs, such as by an import. */
  playersChanged: Player[]
  menuChosen: string
  /** Whether the window is in the foreground. */
  focused: boolean
  notice: Message
  chooseFile: FileOffer
  /** One of the system's dialogs is about to open. This is what the built-in voice says. */
  fileDialog: Message
  closing: void
}
