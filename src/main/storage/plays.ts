import type { Profile } from '../../core/api/session'
import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import { emptyDraft } from '../../core/game/draft'
import type { Bag } from '../../core/game/draw'
import { isResumable, slotOf as slotOrNone } from '../../core/game/modes'
import type { Play } from '../../core/game/play'
import { bagSchema, playSchema } from '../../core/game/schema'
import { isRoundOver } from '../../core/game/series'
import type { PlayedRecord } from '../../core/stats/record'
import type { DataFolder } from './data-folder'
import { EntryFile, schemaIn } from './entry-file'
import { isFormat1 } from './format-1'
import { playingLayout, type PlayingState } from './playing-file'
import { SharedFile } from './shared-file'

const slotOf = (play: Play): string => slotOrNone(play) ?? ''

const isUntouched = (play: Play): boolean => play.round.moves.length + play.earlier.length === 0

function isFurther(play: Play, than: Play): boolean {
  if (play.seriesId !== than.seriesId) return isUntouched(than)
  const rounds = play.earlier.length - than.earlier.length
  return (rounds || play.round.moves.length - than.round.moves.length) > 0
}

/** Each player's games in progress, one to a slot, and their bags of words. */
export class Plays {
  readonly file: SharedFile<PlayingState>
  /** Those that version 1.0 cannot read, or has no place for. */
  readonly more: EntryFile

  constructor(folder: DataFolder, historyBytes: () => number) {
    this.file = new SharedFile(folder, playingLayout(historyBytes))
    this.more = new EntryFile(folder, 'more-playing.json', 'data.damaged.playing', (kind) =>
      schemaIn({ play: playSchema, bag: bagSchema }, kind),
    )
  }

  of(playerId: string): Pick<Profile, 'plays' | 'bags'> {
    const bags = this.file.state.bags.filter((saved) => saved.playerId === playerId)
    return {
      plays: Object.fromEntries(this.bySlot(playerId)),
      bags: Object.fromEntries([
        ...bags.map(({ key, bag }) => [key, bag]),
        ...this.more.list<Bag>(playerId, 'bag'),
      ]),
    }
  }

  roundIds(): string[] {
    return this.all().map(({ play }) => play.roundId)
  }

  /** Keeps the play in its slot, or clears that if the play cannot be resumed. */
  keep(playerId: string, play: Play): void {
    const slot = slotOf(play)
    const replaced = [play.seriesId, this.bySlot(playerId).get(slot)?.seriesId]
    const isReplaced = ({ seriesId }: Play): boolean => replaced.includes(seriesId)
    const inMore = this.more.list<Play>(playerId, 'play').filter(([, other]) => isReplaced(other))
    for (const [key] of inMore) this.more.delete(playerId, 'play', key)
    const { game } = play.setup
    const old = this.inFile(playerId).find(({ setup }) => setup.game === game)
    const rival = old && !isReplaced(old) ? old : undefined
    // A play never moves back, since a kill between the two files would lose it.
    const fits =
      isFormat1.play(play) &&
      !inMore.some(([, other]) => other.seriesId === play.seriesId) &&
      (!rival || rival.mode.kind === 'daily')
    if (isResumable(play) && fits) {
      if (rival) this.putInMore(playerId, rival)
      return this.putInFile(playerId, game, play)
    }
    if (isResumable(play)) this.putInMore(playerId, play)
    if (old && !rival) this.putInFile(playerId, game, null)
  }

  keepBag(playerId: string, key: string, bag: Bag): void {
    if (!isFormat1.bag(bag)) return this.more.set(playerId, 'bag', key, bag)
    this.more.delete(playerId, 'bag', key)
    this.file.change((state) => {
      state.bags = state.bags.filter((other) => other.playerId !== playerId || other.key !== key)
      state.bags.push({ playerId, key, bag })
    })
  }

  forget(playerId: string): void {
    this.more.forget(playerId)
    this.file.change((state) => {
      state.plays = state.plays.filter((saved) => saved.playerId !== playerId)
      state.bags = state.bags.filter((saved) => saved.playerId !== playerId)
    })
  }

  /** Catches up with a round that was recorded just before a kill, or on another computer. */
  finish({ id, round, seconds, date, time, offset }: PlayedRecord): void {
    const saved = this.all().find(({ play }) => play.roundId === id && !isRoundOver(play))
    if (!saved) return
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
  }

  /** Takes from a copy of either file each game whose slot is free, or that has come further. */
  async mergeCopy(name: string, wants: (playerId: string) => boolean): Promise<Reply<void>> {
    const copy = await (/^more-/i.test(name) ? this.more : this.file).readCopy(name)
    if (!copy.ok) return copy
    const saved = 'plays' in copy.value ? copy.value.plays : this.inMore(copy.value)
    for (const { playerId, play } of saved) {
      if (!wants(playerId) || isUntouched(play)) continue
      const here = this.bySlot(playerId).get(slotOf(play))
      if (!here || isFurther(play, here)) this.keep(playerId, play)
    }
    return ok(undefined)
  }

  private all(): PlayingState['plays'] {
    return [...this.inMore(), ...this.file.state.plays]
  }

  private inMore(entries = this.more.state): PlayingState['plays'] {
    return [...entries.keys()].flatMap((playerId) =>
      this.more.list<Play>(playerId, 'play', entries).map(([, play]) => ({ playerId, play })),
    )
  }

  private inFile(playerId: string): Play[] {
    return this.file.state.plays.flatMap((saved) => (saved.playerId === playerId ? saved.play : []))
  }

  /** Version 1.0 may have begun a game in a slot that is taken. That one waits for its turn. */
  private bySlot(playerId: string): Map<string, Play> {
    const slots = new Map(this.inFile(playerId).map((play) => [slotOf(play), play]))
    for (const [, play] of this.more.list<Play>(playerId, 'play')) {
      const other = slots.get(slotOf(play))
      if (!other || isUntouched(other) || !isUntouched(play)) slots.set(slotOf(play), play)
    }
    return slots
  }

  private putInFile(playerId: string, game: string, play: Play | null): void {
    const spares = this.sparing(playerId, play)
    this.file.change((state) => {
      const there = state.plays.filter(
        (other) => other.playerId === playerId && other.play.setup.game === game,
      )
      if (there.some((other) => spares(other.play))) return
      state.plays = state.plays.filter((other) => !there.includes(other))
      if (play) state.plays.push({ playerId, play })
    })
  }

  private putInMore(playerId: string, play: Play): void {
    let key = slotOf(play)
    while (this.more.holdsUnknown(playerId, 'play', key)) key += '+'
    this.more.set(playerId, 'play', key, play, this.sparing(playerId, play))
  }

  /**
   * A file that was held, or that another computer has saved, may have a game that is unknown here.
   * Only a game with moves of its own takes that one's place.
   */
  private sparing(playerId: string, play: Play | null): (found: Play) => boolean {
    if (play && !isUntouched(play)) return () => false
    const known = [
      ...this.inFile(playerId),
      ...this.more.list<Play>(playerId, 'play').map(([, it]) => it),
    ]
    return (found) =>
      !isUntouched(found) && !known.some(({ seriesId }) => seriesId === found.seriesId)
  }
}
