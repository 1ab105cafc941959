import * as z from 'zod'
import type { Profile } from '../../core/api/session'
import { emptyDraft } from '../../core/game/draft'
import type { Bag } from '../../core/game/draw'
import type { Play } from '../../core/game/play'
import { bagSchema, idSchema, playSchema } from '../../core/game/schema'
import { isResumable, isRoundOver } from '../../core/game/series'
import type { PlayedRecord } from '../../core/stats/record'
import { Salvage } from './salvage'
import type { StoreFile } from './store-file'

const savedPlaySchema = z.object({ playerId: idSchema, play: playSchema })
const savedBagSchema = z.object({ playerId: idSchema, key: z.string(), bag: bagSchema })

/** Each player's games in progress and bags of words: what `playing.json` holds. */
export class Plays {
  private plays: z.infer<typeof savedPlaySchema>[]
  private bags: z.infer<typeof savedBagSchema>[]
  /** The size of the history when the file was saved: what was appended since lies beyond it. */
  readonly historyBytes: number

  constructor(file: StoreFile) {
    const salvage = new Salvage(() => file.markDamaged())
    this.plays = salvage.list(savedPlaySchema, file.content.plays)
    this.bags = salvage.list(savedBagSchema, file.content.bags)
    this.historyBytes = salvage.optional(z.int().min(0), file.content.historyBytes) ?? Infinity
  }

  content(historyBytes: number): Record<string, unknown> {
    return { historyBytes, plays: [...this.plays], bags: [...this.bags] }
  }

  of(playerId: string): Pick<Profile, 'plays' | 'bags'> {
    const own = (entry: { playerId: string }): boolean => entry.playerId === playerId
    return {
      plays: Object.fromEntries(this.plays.filter(own).map(({ play }) => [play.setup.game, play])),
      bags: Object.fromEntries(this.bags.filter(own).map(({ key, bag }) => [key, bag])),
    }
  }

  roundIds(): string[] {
    return this.plays.map(({ play }) => play.roundId)
  }

  /** Keeps the play under its game id, or clears that place if it cannot be resumed. */
  keep(playerId: string, play: Play): void {
    this.plays = this.plays.filter(
      (other) => other.playerId !== playerId || other.play.setup.game !== play.setup.game,
    )
    if (isResumable(play)) this.plays.push({ playerId, play })
  }

  keepBag(playerId: string, key: string, bag: Bag): void {
    this.bags = this.bags.filter((other) => other.playerId !== playerId || other.key !== key)
    this.bags.push({ playerId, key, bag })
  }

  forget(playerId: string): void {
    this.plays = this.plays.filter((entry) => entry.playerId !== playerId)
    this.bags = this.bags.filter((entry) => entry.playerId !== playerId)
  }

  /** Catches up with a round that was recorded just before a kill. Says whether it was behind. */
  finish({ id, round, seconds, date, time, offset }: PlayedRecord): boolean {
    const saved = this.plays.find(({ play }) => play.roundId === id && !isRoundOver(play))
    if (!saved) return false
    const { playerId, play } = saved
    const roundMs = Math.max(play.roundMs, seconds * 1000)
    this.keep(playerId, {
      ...play,
      round,
      began: { date, time, offset },
      roundMs,
      seriesMs: play.seriesMs + roundMs - play.roundMs,
      draft: emptyDraft(play.draft.fields.length),
    })
    return true
  }
}
