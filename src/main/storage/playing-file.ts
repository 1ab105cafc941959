import * as z from 'zod'
import { bagSchema, idSchema, playSchema } from '../../core/game/schema'
import type { Layout } from './shared-file'

const savedPlaySchema = z.object({ playerId: idSchema, play: playSchema })
const savedBagSchema = z.object({ playerId: idSchema, key: z.string(), bag: bagSchema })

/** What `playing.json` holds: for each player one play per game id, as version 1.0 expects. */
export interface PlayingState {
  plays: z.infer<typeof savedPlaySchema>[]
  bags: z.infer<typeof savedBagSchema>[]
  /** The size of the history when the file was saved: what was appended since lies beyond it. */
  historyBytes?: number
}

export function playingLayout(historyBytes: () => number): Layout<PlayingState> {
  return {
    name: 'playing.json',
    format: 1,
    damaged: 'data.damaged.playing',
    read: (json, salvage) => ({
      plays: salvage.list(savedPlaySchema, json.plays),
      bags: salvage.list(savedBagSchema, json.bags),
      historyBytes: salvage.optional(z.int().min(0), json.historyBytes),
    }),
    write: ({ plays, bags }) => ({ historyBytes: historyBytes(), plays, bags }),
  }
}
