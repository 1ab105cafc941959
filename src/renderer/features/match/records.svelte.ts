import { matchRecords } from '../../../core/stats/matches'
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
    const record = matchRecords(await api.facts(first), first)[second]
    const names = { first: nameOf(session, first), second: nameOf(session, second) }
    return record && session.t('match.record', { ...names, ...record })
  }

  /** For a match that has just been decided, and saved. */
  async after(seriesId: string, match: [string, string]): Promise<string> {
    const text = (await this.textOf(match)) ?? ''
    this.latest = { seriesId, text }
    return text
  }
}
