import type { Best } from '../../core/api/stats'
import { setupKey, type Setup } from '../../core/game/setup'
import { api } from './api'
import { t } from './session.svelte'

/** A player's bests, asked for by the views that show them: a long history takes a moment. */
export class Bests {
  private all = $state.raw<Record<string, Best>>()

  constructor(playerId: string) {
    void api.bests(playerId).then((all) => (this.all = all))
  }

  get loaded(): boolean {
    return this.all !== undefined
  }

  /** `Best score: 6`, or in a game without a score `Best: 4 guesses`. */
  line(setup: Setup): string | undefined {
    const { score = null, guesses = null } = this.all?.[setupKey(setup)] ?? {}
    if (score !== null) return t('figure.bestScore', { n: score })
    return guesses === null ? undefined : t('figure.bestGuesses', { n: guesses })
  }
}
