import type { Situation } from '../../core/commands'
import { guesserOf, type Play } from '../../core/game/play'
import { isResumable, isRoundOver } from '../../core/game/series'
import { rulesOf } from '../../core/game/setup'
import { rowsOf, type Round, type Row } from '../../core/game/round'
import type { Rules } from '../../core/game/rules'
import { GUEST, type Player } from '../../core/players'
import { recordOf } from '../../core/stats/record'
import { announce, say } from '../audio/announcer.svelte'
import { api } from './api'
import { session } from './session.svelte'

const DRAFT_PAUSE_MS = 500

export interface Remark {
  text: string
  refusal: boolean
}

/** The game on the table. Everything that changes it goes through here, and is saved from here. */
class Table {
  private current = $state.raw<Play | null>(null)
  /** The line under the board. */
  remark = $state.raw<Remark | null>(null)
  private pause: number | undefined

  // These follow the play, but are not derived from it: Svelte would then look at every played row
  // for each key, to find that none has changed.
  round = $state.raw<Round>()
  roundId = $state<string>()
  rules = $state.raw<Rules>()
  rows = $state.raw<Row[]>([])
  notes = $state.raw<Play['notes']>()
  playing = $state(false)

  readonly situation: Situation = $derived({
    playing: this.playing,
    played: this.rows.length > 0,
    pins: this.rules?.kind === 'pins',
  })

  get play(): Play | null {
    return this.current
  }

  set play(play: Play | null) {
    const round = play?.round
    const goesOn = play?.roundId === this.roundId
    if (!goesOn) this.rules = round && rulesOf(round.setup)
    if (round !== this.round) {
      const kept = goesOn ? this.rows : []
      this.rows = round ? [...kept, ...rowsOf(round, kept.length)] : []
    }
    this.current = play
    this.round = round
    this.roundId = play?.roundId
    this.notes = play?.notes
    this.playing = play !== null && !isRoundOver(play)
  }

  /** For a move: saved at once. */
  commit(changes: Partial<Play>): void {
    this.revise(changes)
    void this.save()
  }

  /** For what is half done, such as the draft: saved after a pause. */
  revise(changes: Partial<Play>): void {
    if (!this.play) return
    this.play = { ...this.play, ...changes }
    this.saveSoon()
  }

  saveSoon(): void {
    clearTimeout(this.pause)
    this.pause = window.setTimeout(() => void this.save(), DRAFT_PAUSE_MS)
  }

  async save(): Promise<void> {
    clearTimeout(this.pause)
    this.pause = undefined
    if (this.play) await savePlay(this.play)
  }

  /** Saves what is waiting, before the play leaves the table or the window closes. */
  async flush(): Promise<void> {
    if (this.pause !== undefined) await this.save()
  }

  /** Shows a sentence under the board, and says it. */
  tell(text: string): void {
    this.remark = { text, refusal: false }
    say(text)
  }

  refuse(text: string): void {
    this.remark = { text, refusal: true }
    announce({ type: 'refused', text })
  }
}

export const table = new Table()

/** Whose round it is: where two take turns, the one who guesses. */
export function playerOf({ duel, earlier }: Play): Player {
  if (!duel) return session.player
  return session.players.find(({ id }) => id === guesserOf(duel, earlier.length)) ?? GUEST
}

/** With `record`, the play's finished round goes into the history first. */
export async function savePlay(play: Play, { record = false } = {}): Promise<void> {
  const { [play.setup.game]: _, ...others } = session.plays
  session.plays = isResumable(play) ? { ...others, [play.setup.game]: play } : others
  await api.savePlay({
    playerId: session.player.id,
    play,
    record: (record && recordOf(play, playerOf(play))) || undefined,
  })
}
