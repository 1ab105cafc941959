import { GUEST, type Player } from '../../core/basics/players'
import type { Situation } from '../../core/commands'
import { SOLO } from '../../core/game/mode'
import { isRecorded, isResumable, rowOf, slotOf } from '../../core/game/modes'
import { reachOf, type Play } from '../../core/game/play'
import { rowsOf, type Round, type Row } from '../../core/game/round'
import { isRoundOver } from '../../core/game/series'
import { rulesOf, type Setup } from '../../core/game/setup'
import { recordOf } from '../../core/stats/record'
import type { Environment } from './environment'

const DRAFT_PAUSE_MS = 500

interface Remark {
  text: string
  refusal: boolean
}

/** The table as views see it. To change it, they ask the game. */
export type TableView = Readonly<
  Pick<
    Table,
    | 'play'
    | 'round'
    | 'roundId'
    | 'rules'
    | 'rows'
    | 'notes'
    | 'checkpoint'
    | 'playing'
    | 'situation'
    | 'plays'
    | 'remark'
    | 'playerOf'
  >
>

/** The one copy of the game in play, and the games that were put aside. All is saved from here. */
export class Table {
  /** The line under the board. */
  remark = $state.raw<Remark | null>(null)
  /** Called after every change to the play. */
  onChange = (): void => {}
  private current = $state.raw<Play | null>(null)
  private aside = $state.raw<Record<string, Play>>({})
  private cancelSave: (() => void) | undefined

  // These are set with the play, not derived from it: Svelte would visit all that reads them, which
  // is every tile on the board, at every key.
  round = $state.raw<Round>()
  roundId = $state<string>()
  notes = $state.raw<Play['notes']>()
  checkpoint = $state.raw<Play['checkpoint']>()
  rows = $state.raw<Row[]>([])
  playing = $state(false)
  private setup = $state.raw<Setup>()

  readonly rules = $derived(this.setup && rulesOf(this.setup))
  private readonly mode = $derived(this.current?.mode ?? SOLO)

  readonly situation: Situation = $derived({
    playing: this.playing,
    played: this.rows.length > 0,
    pins: this.rules?.kind === 'pins',
    daily: this.mode.kind === 'daily',
    practising: this.mode.kind === 'practice',
    recorded: isRecorded({ mode: this.mode }),
    puzzle: this.round?.given !== undefined,
  })

  constructor(private readonly environment: Environment) {}

  get play(): Play | null {
    return this.current
  }

  /** The player's games that can be gone on with, by `slotOf`. */
  get plays(): Record<string, Play> {
    const { current, aside } = this
    return current && isResumable(current) ? { ...aside, ...bySlot([current]) } : aside
  }

  /** Whose round it is: where two take turns, the one who guesses. */
  playerOf(play: Play): Player {
    const { player, players } = this.environment.session
    const guesser = rowOf(play.mode).guesser(play)
    if (guesser === undefined) return player
    return players.find(({ id }) => id === guesser) ?? GUEST
  }

  /** Puts a play on the table, and the one before it aside, unless this one takes its slot. */
  lay(play: Play, note?: string): void {
    void this.flush()
    this.aside = bySlot(Object.values(this.plays).filter((one) => slotOf(one) !== slotOf(play)))
    this.remark = note ? { text: note, refusal: false } : null
    this.set(play)
    this.saveSoon()
  }

  /** Keeps only these games. The table is left empty unless its own is to stay. */
  keep(plays: Play[], { current }: { current: boolean }): void {
    this.aside = bySlot(plays.filter((play) => play !== this.current))
    if (!current) this.set(null)
  }

  /** For a move: saved at once, and with `record` the finished round goes into the history. */
  commit(changes: Partial<Play>, { record = false } = {}): void {
    if (!this.current) return
    this.set(changed(this.current, changes))
    void this.saveNow(record)
  }

  /**
   * For a row that does not end its round: saved in the next task, which follows the row's paint and
   * precedes its display. On two cores, writing it sooner would take the paint past its frame.
   */
  commitRow(play: Play): void {
    this.revise(play)
    this.environment.clock.after(0, () => void this.flush())
  }

  /** For what is half done, such as the draft: saved after a pause. */
  revise(changes: Partial<Play>): void {
    if (!this.current) return
    this.set(changed(this.current, changes))
    this.saveSoon()
  }

  /** Time that passes takes the play no further than another computer's copy of it. */
  addTime(ms: number): void {
    const { current } = this
    if (!current) return
    this.set({ ...current, roundMs: current.roundMs + ms, seriesMs: current.seriesMs + ms })
    this.saveSoon()
  }

  /** Saves what is waiting, before the play leaves the table or the window closes. */
  async flush(): Promise<void> {
    if (this.cancelSave) await this.saveNow(false)
  }

  /** Main takes calls in order, and writes the record before it lets go of the saved game. */
  save(play: Play, record: boolean): Promise<void> {
    const { api, session } = this.environment
    return api.savePlay({
      playerId: session.player.id,
      play,
      record: (record && recordOf(play, this.playerOf(play))) || undefined,
    })
  }

  /** Shows a sentence under the board, and has it said. */
  showRemark(text: string): void {
    this.remark = { text, refusal: false }
    this.environment.emit({ type: 'told', text })
  }

  refuse(text: string): void {
    this.remark = { text, refusal: true }
    this.environment.emit({ type: 'refused', text })
  }

  private set(play: Play | null): void {
    if (play?.round !== this.round) this.rows = play ? this.rowsFor(play) : []
    this.current = play
    this.round = play?.round
    this.roundId = play?.roundId
    this.notes = play?.notes
    this.checkpoint = play?.checkpoint
    this.setup = play?.round.setup
    this.playing = play !== null && !isRoundOver(play)
    this.onChange()
  }

  /** A row that is on the board already stays the same object, and so is not drawn again. */
  private rowsFor({ round, roundId }: Play): Row[] {
    const known = roundId === this.roundId && round.setup === this.setup ? this.rows : []
    return rowsOf(round).map((row, at) => (known[at]?.guess === row.guess ? known[at] : row))
  }

  private saveSoon(): void {
    this.cancelSave?.()
    this.cancelSave = this.environment.clock.after(DRAFT_PAUSE_MS, () => void this.saveNow(false))
  }

  private async saveNow(record: boolean): Promise<void> {
    this.cancelSave?.()
    this.cancelSave = undefined
    if (this.current && slotOf(this.current) !== null) await this.save(this.current, record)
  }
}

function changed(play: Play, changes: Partial<Play>): Play {
  return { ...play, ...changes, reach: reachOf(play) + 1 }
}

/** Leaves out the plays that are never saved. */
function bySlot(plays: Play[]): Record<string, Play> {
  const slots: Record<string, Play> = {}
  for (const play of plays) {
    const slot = slotOf(play)
    if (slot !== null) slots[slot] = play
  }
  return slots
}
