import type { Best } from '../../core/api/stats'
import { setupKey, type Setup } from '../../core/game/setup'
import type { Services } from './services'

/** A player's bests, asked for by the views that show them: a long history takes a moment. */
export class Bests {
  private all = $state.raw<Record<string, Best>>()

  constructor(
    private readonly services: Pick<Services, 'api' | 't'>,
    playerId: string,
  ) {
    void services.api.bests(playerId).then((all) => (this.all = all))
  }

  get loaded(): boolean {
    return this.all !== undefined
  }

  /** `Best score: 6`, or in a game without a score `Best: 4 guesses`. */
  line(setup: Setup): string | undefined {
    const { t } = this.services
    const { score = null, guesses = null } = this.all?.[setupKey(setup)] ?? {}
    if (score !== null) return t('figure.bestScore', { n: score })
    return guesses === null ? undefined : t('figure.bestGuesses', { n: guesses })
  }
}
