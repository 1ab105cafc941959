import * as z from 'zod/mini'
import type { Player } from '../basics/players'
import type { Profile } from './session'
import { verb, type Reply } from './verb'

/** What waits on this computer for a data folder that may be another than the one in use. */
export interface Stray {
  id: string
  /** The path that its folder had. */
  folder: string
  /** By name, which is empty for the guest. */
  players: string[]
  games: number
}

/** The games of one clearing that have not been brought back. */
export interface Backup {
  file: string
  date: string
  time: string
  count: number
  players: Player[]
}

export interface ChosenFolder {
  path: string
  hasData: boolean
}

export const dataVerbs = {
  /** With all that has arrived from other computers. */
  profile: verb(z.void()).gives<Profile>(),
  answerStray: verb(z.object({ id: z.string(), belongsHere: z.boolean() })).gives<void>(),

  backups: verb(z.void()).gives<Reply<Backup[]>>(),
  /** Gives the number of games that came back. */
  restoreBackup: verb(z.string()).gives<Reply<number>>(),

  /** Asks for a folder, and changes nothing yet. Gives null if the player cancels. */
  chooseDataFolder: verb(z.void()).gives<Reply<ChosenFolder | null>>(),
  /** Starts Pinwise anew in the folder that was chosen. */
  useDataFolder: verb(z.object({ bringData: z.boolean() })).gives<Reply<void>>(),
}

export interface DataEvents {
  /** Data has come in from elsewhere. */
  arrived: void
  /** How far the data of version 1 has been taken in, from 0 to 1; null at the end. */
  migrating: number | null
}
