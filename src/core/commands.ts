import type { DroppedFile } from './api/class'
import type { GivenFile } from './api/files'
import type { Round } from './game/round'
import type { Technique } from './game/techniques'
import type { LessonId, LessonRequest } from './lessons/lessons'
import type { PlayedRecord } from './stats/record'
import type { MessageKey } from './text/translator'
import type { NewList } from './words/own-list'

/** What a command needs to know to say whether it can be used. */
export interface Situation {
  playing: boolean
  /** The round has at least one row. */
  played: boolean
  pins: boolean
  /** The word is one of a sitting of practice. */
  practising?: boolean
  /** Not a lesson, nor a second try from the review. */
  recorded: boolean
  puzzle: boolean
  daily?: boolean
}

export type Toggle = 'tips' | 'keyboard' | 'speech' | 'shortSpeech' | 'sounds'

export interface Command {
  /** Electron accelerators. The first is the one shown. */
  keys?: readonly string[]
  when?: (situation: Situation) => boolean
  /** What a player should know before using it. Its tooltip and the help page say so. */
  note?: MessageKey
  /** The setting that the command switches. */
  toggle?: Toggle
  /** Also works while a dialog is open. */
  anywhere?: boolean
}

const playing = ({ playing }: Situation): boolean => playing
/** A word of practice has no review, nothing to share and no notes. */
const finished = (now: Situation): boolean => !now.playing && now.played && !now.practising
const practising = ({ practising = false }: Situation): boolean => practising
const inPuzzle = ({ playing, puzzle }: Situation): boolean => playing && puzzle
const placing = (now: Situation): boolean => now.playing && now.pins && !now.practising

/** Every command, once. The menu, the keys, the buttons and the help page all read this. */
const TABLE = {
  newGame: { keys: ['CmdOrCtrl+N'] },
  home: { keys: ['CmdOrCtrl+Shift+N'] },
  endGame: { keys: ['CmdOrCtrl+Shift+E'], when: playing },
  erase: { keys: ['CmdOrCtrl+Backspace'], when: playing },
  copyRow: { keys: ['CmdOrCtrl+D'], when: ({ playing, played }) => playing && played },
  hint: { keys: ['F5'], when: playing, note: 'hint.cost' },
  hintField: { keys: ['CmdOrCtrl+Shift+F'], when: placing, note: 'hint.cost' },
  useHint: { keys: ['CmdOrCtrl+Shift+K'], when: playing },
  repeatHint: { keys: ['CmdOrCtrl+Shift+H'], when: playing },
  hintLesson: { keys: ['CmdOrCtrl+Shift+L'], when: ({ pins }) => pins },
  notes: { keys: ['Shift+F5'], when: placing },
  pencil: { keys: ['CmdOrCtrl+G'], when: ({ puzzle }) => puzzle },
  undoMark: { keys: ['CmdOrCtrl+Z'], when: placing },
  redoMark: { keys: ['CmdOrCtrl+Y', 'CmdOrCtrl+Shift+Z'], when: placing },
  clearMarks: { when: placing },
  suppose: { when: inPuzzle, note: 'pencil.supposeNote' },
  keepSupposed: { when: inPuzzle },
  dropSupposed: { when: inPuzzle },
  checkMarks: { when: inPuzzle, note: 'pencil.checkNote' },
  settledToRow: { when: inPuzzle },
  solution: { when: ({ puzzle, recorded }) => puzzle && recorded },
  review: { keys: ['Shift+F4'], when: finished },
  tips: { keys: ['F3'], toggle: 'tips', anywhere: true, note: 'settings.tipsNote' },
  keyboard: { keys: ['F2'], toggle: 'keyboard', anywhere: true },
  speech: { keys: ['F6'], toggle: 'speech', anywhere: true },
  shortSpeech: { toggle: 'shortSpeech', anywhere: true },
  sounds: { keys: ['F7'], toggle: 'sounds', anywhere: true },
  readBoard: { keys: ['CmdOrCtrl+R'] },
  repeatClue: { keys: ['F8'] },
  spellRow: { keys: ['Shift+F8'] },
  readField: { when: ({ pins, practising }) => pins && !practising },
  readDraft: { keys: ['F9'], when: playing },
  readStatus: { keys: ['Shift+F9'] },
  statistics: { keys: ['F4'] },
  exportCsv: {},
  importCsv: {},
  restoreGames: {},
  dataFolder: {},
  replayDaily: { when: ({ daily = false, playing }) => daily && !playing },
  daily: {},
  calendar: {},
  copyDay: {},
  challenge: {},
  enterCode: {},
  copyResult: { keys: ['CmdOrCtrl+Shift+C'], when: (now) => finished(now) && now.recorded },
  train: { keys: ['CmdOrCtrl+T'] },
  training: {},
  puzzles: {},
  typePuzzle: {},
  lessons: {},
  twoPlayers: {},
  computerGuesses: {},
  ownLists: {},
  childStart: {},
  practise: {},
  handOut: {},
  classFiles: {},
  repeatMeaning: { keys: ['CmdOrCtrl+L'], when: practising },
  worksheet: {},
  players: {},
  settings: { keys: ['CmdOrCtrl+,'] },
  zoomIn: { keys: ['CmdOrCtrl+Plus', 'CmdOrCtrl+='], anywhere: true },
  zoomOut: { keys: ['CmdOrCtrl+-'], anywhere: true },
  zoomReset: { keys: ['CmdOrCtrl+0'], anywhere: true },
  commandField: { keys: ['CmdOrCtrl+K'], anywhere: true },
  menu: { keys: ['Shift+F10', 'ContextMenu'], anywhere: true },
  help: { keys: ['F1'], anywhere: true },
  manual: { anywhere: true },
  quit: { keys: ['CmdOrCtrl+Q'], anywhere: true },
} satisfies Record<string, Command>

export type CommandId = keyof typeof TABLE

/** What a command can be given to work on. It is how one feature asks another. */
interface Subjects {
  review: Round
  /** The name of an own list. */
  practise: string | { name: string; atOnce: true }
  handOut: string
  worksheet: string | NewList
  classFiles: DroppedFile[]
  importCsv: GivenFile
  /** A past game, in place of the one on the table. */
  copyResult: Pick<PlayedRecord, 'round' | 'mode' | 'date' | 'playerName'>
  /** The index of a played row. */
  copyRow: number
  /** A technique to practise, in place of the next step. */
  train: Technique
  lessons: LessonId | LessonRequest
  /** The id of a kind of puzzle, to play at once. */
  puzzles: string
}

export type SubjectOf<Id extends CommandId> = Id extends keyof Subjects ? Subjects[Id] : never

export const COMMANDS: Record<CommandId, Command> = TABLE
export const COMMAND_IDS = Object.keys(TABLE) as CommandId[]

/** A submenu's commands, group by group. */
export interface Submenu {
  label: MessageKey
  groups: CommandId[][]
}

const WAYS: Submenu = {
  label: 'menu.play',
  groups: [
    ['train', 'training'],
    ['puzzles', 'lessons', 'calendar', 'childStart'],
    ['twoPlayers', 'computerGuesses', 'ownLists', 'worksheet'],
    ['challenge', 'enterCode'],
  ],
}

const BOARD: Submenu = {
  label: 'menu.board',
  groups: [
    ['hint', 'hintField', 'repeatHint'],
    ['notes', 'pencil', 'undoMark', 'redoMark'],
    ['copyRow', 'solution', 'review', 'copyResult'],
    ['readBoard', 'repeatClue', 'spellRow', 'readDraft', 'readStatus'],
  ],
}

const OPTIONS: Submenu = {
  label: 'menu.options',
  groups: [
    ['tips', 'keyboard', 'speech', 'shortSpeech', 'sounds'],
    ['importCsv', 'restoreGames', 'dataFolder'],
    ['commandField', 'settings'],
  ],
}

/** The right-click menu, group by group. The window fills the submenus `player` and `language`. */
export const MENU: (CommandId | Submenu | 'player' | 'language')[][] = [
  ['newGame', 'home', WAYS],
  [BOARD, 'endGame'],
  ['statistics', 'exportCsv'],
  ['player', 'language', OPTIONS],
  ['help', 'quit'],
]

export function labelOf(id: CommandId): MessageKey {
  return `command.${id}`
}

export function isEnabled(id: CommandId, situation: Situation): boolean {
  return COMMANDS[id].when?.(situation) ?? true
}
