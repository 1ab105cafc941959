import type { Profile } from '../../core/api/session'
import { emptyDraft } from '../../core/game/draft'
import type { Bag } from '../../core/game/draw'
import { isResumable, onwardOf, slotOf } from '../../core/game/modes'
import { progressOf, reachOf, type Play } from '../../core/game/play'
import { bagSchema, playSchema } from '../../core/game/schema'
import { isRoundOver } from '../../core/game/series'
import { randomName, type DataFolder } from './data-folder'
import type { Ledger } from './ledger'
import { ifKnown, type Line } from './lines'
import { groupOf, type Cell, type Cells, type State } from './state'

interface Saved {
  /** Its name in the state. */
  key: string
  stamp: number
  play: Play
}

/** Not begun, or a sitting without words left. */
function isSpare(play: Play): boolean {
  return progressOf(play) === 0 || onwardOf(play) === 'backToList'
}

/** For cells from another data folder, where this computer may have used its keys for other games. */
export function apartFromOthers(cells: Cells): [string, Cell][] {
  return [...cells].flatMap(([key, cell]): [string, Cell][] => {
    if (!key.startsWith('play:')) return [[key, cell]]
    const { seriesId } = (cell.value ?? {}) as Partial<Play>
    return seriesId ? [[key.replace(/\/.*/, () => `/${seriesId} ${cell.stamp}`), cell]] : []
  })
}

/**
 * Each player's games in progress, and their bags of words. A computer saves games under keys of its
 * own, so it never overwrites one that it has not seen. Where two computers have each begun a game
 * in one slot, the other one waits until this one is over.
 */
export class Plays {
  /** By player and slot, what this window has saved last. */
  private readonly playing = new Map<string, Play>()
  private readonly checked = new WeakMap<object, Play | undefined>()

  constructor(
    private readonly state: State,
    private readonly folder: DataFolder,
  ) {}

  of(playerId: string): Pick<Profile, 'plays' | 'bags'> {
    const bySlot = Map.groupBy(this.savedOf(playerId), ({ play }) => slotOf(play) ?? '')
    const bags = this.state.values(groupOf('bag', playerId))
    return {
      plays: Object.fromEntries(
        Array.from(bySlot, ([slot, all]) => [
          slot,
          this.firstOf(playerId, slot, all)?.play as Play,
        ]),
      ),
      bags: Object.fromEntries(
        bags.filter(([, bag]) => ifKnown(bagSchema, bag)) as [string, Bag][],
      ),
    }
  }

  /** Keeps the play in its slot, or clears that if the play cannot be resumed. */
  keep(playerId: string, play: Play): void {
    const { state } = this
    const [group, slot] = [groupOf('play', playerId), slotOf(play) ?? '']
    const rivals = this.savedOf(playerId).filter((saved) => slotOf(saved.play) === slot)
    const isSame = (saved: Saved): boolean => saved.play.seriesId === play.seriesId
    const last = this.playing.get(`${group} ${slot}`)
    const before = (last ?? this.firstOf(playerId, slot, rivals)?.play)?.seriesId
    const isNew = !rivals.some(isSame)
    // It has ended on another computer, and here only its clock has run on.
    if (isNew && last?.roundId === play.roundId && progressOf(last) === progressOf(play)) return
    const goesOn = isResumable(play)
    for (const saved of rivals) {
      const isOwn = this.isOwn(saved.key)
      const isEnded = !goesOn && saved.play.earlier.length <= play.earlier.length
      const isReplaced = isSame(saved)
        ? isOwn || isEnded || reachOf(saved.play) <= reachOf(play)
        : isSpare(saved.play) || (isNew && isOwn && saved.play.seriesId === before)
      if (isReplaced) state.retire(group, saved.key)
    }
    this.playing.set(`${group} ${slot}`, play)
    if (goesOn) state.set(group, this.freeKey(group), play)
  }

  keepBag(playerId: string, key: string, bag: Bag): void {
    this.state.set(groupOf('bag', playerId), key, bag)
  }

  /** The ids of a player's saved rounds, and of their series. */
  idsOf(playerId: string): string[] {
    return this.savedOf(playerId).flatMap(({ play }) => [play.roundId, play.seriesId])
  }

  /**
   * Ends the saved games that the logs show to be over, as after a kill or on another computer.
   * `linesOf` finds a round's line, by which its series can go on. Says whether any has changed.
   */
  async catchUp(
    playerId: string,
    ledger: Ledger,
    linesOf: (id: string) => Promise<Line[]>,
  ): Promise<boolean> {
    const group = groupOf('play', playerId)
    const before = this.state.versionOf(group)
    for (const { key, stamp, play } of this.savedOf(playerId)) {
      const hasEnded = ledger.hasEnded(play.roundId)
      const lead = (ledger.places.get(play.seriesId) ?? -1) - play.earlier.length
      // Each computer deals a series' next round for itself.
      const isBehind = lead > 0 || (lead === 0 && !hasEnded && play.round.moves.length === 0)
      if (!isBehind && (isRoundOver(play) || !hasEnded)) continue
      const lines = isBehind ? [] : await linesOf(play.roundId)
      if (this.state.cells(group).get(key)?.stamp !== stamp) continue
      this.state.retire(group, key)
      const finished = finishedBy(lines, play)
      if (finished && isResumable(finished)) this.state.set(group, this.freeKey(group), finished)
    }
    return this.state.versionOf(group) !== before
  }

  private savedOf(playerId: string): Saved[] {
    return [...this.state.cells(groupOf('play', playerId))].flatMap(([key, { value, stamp }]) => {
      if (typeof value !== 'object' || value === null) return []
      if (!this.checked.has(value)) this.checked.set(value, ifKnown(playSchema, value))
      const play = this.checked.get(value)
      return play ? { key, stamp, play } : []
    })
  }

  /** A begun game before any other, then this window's, then the latest; of that, the furthest. */
  private firstOf(playerId: string, slot: string, all: Saved[]): Saved | undefined {
    const playing = this.playing.get(`${groupOf('play', playerId)} ${slot}`)
    const rankOf = ({ play }: Saved): number =>
      2 * Number(!isSpare(play)) + Number(play.seriesId === playing?.seriesId)
    const sorted = all.toSorted(
      (a, b) => rankOf(b) - rankOf(a) || b.stamp - a.stamp || (a.key < b.key ? -1 : 1),
    )
    return sorted
      .filter(({ play }) => play.seriesId === sorted[0]?.play.seriesId)
      .sort((a, b) => reachOf(b.play) - reachOf(a.play))[0]
  }

  private isOwn(key: string): boolean {
    return key.startsWith(`${this.folder.computer}-`)
  }

  /** A removal is kept for good, so keys are used again. */
  private freeKey(group: string): string {
    const free = [...this.state.cells(group)].find(
      ([key, it]) => it.value === null && this.isOwn(key),
    )
    return free?.[0] ?? `${this.folder.computer}-${randomName()}`
  }
}

function finishedBy(lines: Line[], play: Play): Play | undefined {
  const line = lines.find((it) => it.kind === 'played' && it.id === play.roundId)
  if (line?.kind !== 'played') return undefined
  const { round, seconds, date, time, offset } = line
  const roundMs = Math.max(play.roundMs, seconds * 1000)
  return {
    ...play,
    round,
    began: { date, time, offset },
    roundMs,
    seriesMs: play.seriesMs + roundMs - play.roundMs,
    draft: emptyDraft(play.draft.fields.length),
  }
}
