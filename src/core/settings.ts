import { DEFAULT_CUSTOM, type Custom } from './game/custom'
import type { EasyPinsChoice } from './game/easy-pins'
import { DEFAULT_GAME, TIMED_SECONDS } from './game/games'
import type { ClueCheck } from './game/next'

export const THEMES = ['system', 'light', 'dark', 'contrast'] as const
export const ZOOM_STEPS = [1, 1.1, 1.25, 1.5, 1.75, 2] as const
export const SPEECH_RATE = { min: 0.5, max: 3 } as const
/** In CSS pixels, so zooming in raises it. */
export const SMALLEST_WINDOW = { width: 420, height: 560 } as const

/** Each player has their own. */
export interface Settings {
  /** The window's language; null follows the system. */
  language: string | null
  /** The language of new secrets; null follows the window. */
  wordLanguage: string | null
  realWords: boolean
  easyPins: EasyPinsChoice
  theme: (typeof THEMES)[number]
  zoom: number
  /** The system's wish for reduced motion is honoured whatever this says. */
  reduceMotion: boolean
  keyboard: boolean
  alphabetical: boolean
  tips: boolean
  clueCheck: ClueCheck
  speech: boolean
  /** The chosen voice's name, by language. */
  voices: Record<string, string>
  speechRate: number
  speechVolume: number
  spellingAlphabet: boolean
  /** In the window a colour goes by the digit that types it. */
  coloursAsDigits: boolean
  /** For the built-in voice and the screen reader alike. */
  shortSpeech: boolean
  sounds: boolean
  soundVolume: number
  timedSeconds: number
  custom: Custom
  lastGame: string
  /** Where the play that was last on the table is saved: one game can be open in several ways. */
  lastSlot: string
  /** A child's first game is under way, with a guide. */
  guided: boolean
  /** The daily secrets that were shown before any guess, which leaves no record: `dailyKey|date`. */
  dailiesSeen: string[]
}

export const DEFAULT_SETTINGS: Settings = {
  language: null,
  wordLanguage: null,
  realWords: false,
  easyPins: null,
  theme: 'system',
  zoom: 1,
  reduceMotion: false,
  keyboard: true,
  alphabetical: false,
  tips: true,
  clueCheck: 'off',
  speech: false,
  voices: {},
  speechRate: 1,
  speechVolume: 1,
  spellingAlphabet: false,
  coloursAsDigits: false,
  shortSpeech: false,
  sounds: true,
  soundVolume: 0.6,
  timedSeconds: TIMED_SECONDS.usual,
  custom: DEFAULT_CUSTOM,
  lastGame: DEFAULT_GAME,
  lastSlot: '',
  guided: false,
  dailiesSeen: [],
}
