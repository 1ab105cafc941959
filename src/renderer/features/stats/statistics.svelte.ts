import type { Api } from '../../../core/api'
import type { ShownReport } from '../../../core/api/stats'
import { setupKey, type Setup } from '../../../core/game/setup'
import { stampOf } from '../../../core/basics/stamp'
import type { Filter } from '../../../core/stats/report'
import type { Message } from '../../../core/text/translator'

interface Shown {
  filter: Filter
  report: ShownReport
}

const today = (): string => stampOf(new Date()).date

/** What the Statistics dialog shows. The last report stays on show until the next has come. */
export class Statistics {
  shown = $state.raw<Shown>()
  fault = $state.raw<Message>()
  loading = $state(true)
  /** Settles once the first report is shown, or has failed. */
  readonly opened: Promise<void>
  #filter: Filter
  #isFirst = true

  /** Starts with the game in play if the player has finished one of it, else with their only game, or all. */
  constructor(
    private readonly api: Api,
    playerId: string,
    setup: Setup | undefined,
  ) {
    this.#filter = {
      playerId,
      key: setup ? setupKey(setup) : null,
      weeks: null,
      language: null,
      today: today(),
    }
    this.opened = this.#load()
  }

  change(changes: Partial<Filter> = {}): Promise<void> {
    this.#filter = { ...this.#filter, ...changes, today: today() }
    return this.#load()
  }

  async #load(): Promise<void> {
    const filter = this.#filter
    this.loading = true
    const reply = await this.api.statistics(filter)
    if (filter !== this.#filter) return
    const first = this.#isFirst
    this.#isFirst = false
    if (reply.ok) {
      // Clearing can take away the very game, language or removed player that is chosen.
      const { game, figures, languages, players } = reply.value
      const [only, other] = reply.value.games
      if (first && (!game || figures.games === 0)) {
        return this.change({ key: only && !other ? only.key : null })
      }
      if (filter.key !== null && !game) return this.change({ key: null })
      if (filter.language !== null && !languages.includes(filter.language))
        return this.change({ language: null })
      const [guest] = players
      if (guest && !players.some(({ player }) => player.id === filter.playerId))
        return this.change({ playerId: guest.player.id })
      this.shown = { filter, report: reply.value }
    }
    this.fault = reply.ok ? undefined : reply.error
    this.loading = false
  }
}
