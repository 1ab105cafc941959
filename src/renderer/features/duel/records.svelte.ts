import type { App } from '../feature'
import { nameOf } from './wording'

/** How many matches each player has won against each other one. */
export class MatchRecords {
  /** The record as the last match left it. */
  latest = $state.raw<{ seriesId: string; text: string }>()

  constructor(private readonly app: Pick<App, 'api' | 'session'>) {}

  /** `Matches won: A 2, B 1.`; undefined if they have finished none. */
  async textOf([first, second]: [string, string]): Promise<string | undefined> {
    const { api, session } = this.app
    const record = (await api.loadProgress(first)).matches[second]
    const names = { first: nameOf(session, first), second: nameOf(session, second) }
    return record && session.t('share.duel.record', { ...names, ...record })
  }

  async count(seriesId: string, duel: [string, string], winner: 0 | 1): Promise<string> {
    const { api } = this.app
    const [playerId, loser] = winner === 0 ? duel : [duel[1], duel[0]]
    const { won = 0, lost = 0 } = (await api.loadProgress(playerId)).matches[loser] ?? {}
    const keep = (id: string, key: string, value: { won: number; lost: number }): Promise<void> =>
      api.saveProgress({ playerId: id, change: { topic: 'matches', key, value } })
    await Promise.all([
      keep(playerId, loser, { won: won + 1, lost }),
      keep(loser, playerId, { won: lost, lost: won + 1 }),
    ])
    const text = (await this.textOf(duel)) ?? ''
    this.latest = { seriesId, text }
    return text
  }
}
