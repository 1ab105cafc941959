import type { BrowserWindow } from 'electron'
import type { Events } from '../../core/api'
import type { Translator } from '../../core/text/translator'

export type Send = <Name extends keyof Events>(name: Name, value: Events[Name]) => void

/** The way from main to the player. */
export interface Front {
  /** In the language of the window, or of the command line. */
  translator: () => Promise<Translator>
  /** null on the command line. */
  window: () => BrowserWindow | null
  /** Does nothing on the command line. */
  send: Send
  /** Whether the built-in voice or a screen reader is on. */
  playsByEar?: () => boolean
}
