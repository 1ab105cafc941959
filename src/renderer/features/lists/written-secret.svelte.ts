import type { Play } from '../../../core/game/play'
import { isRoundOver } from '../../../core/game/series'
import type { GameEvent } from '../../../core/wording/events'
import { embed, type Part } from '../../../core/wording/speech'
import type { App } from '../feature'

interface Found {
  roundId: string
  language: string
  written: string
  meaning?: string
  /** A shipped meaning is a definition. An own list's is mostly in the player's language. */
  meaningLanguage?: string
}

/** How the secret of a finished word game is written, and what it means. */
export class WrittenSecret {
  /** Only if it tells more than the board does. */
  found = $state.raw<Found | null>(null)

  constructor(private readonly app: Pick<App, 'api' | 'speech' | 't' | 'table'>) {}

  hear(event: GameEvent): void {
    if (event.type !== 'finished' && event.type !== 'opened') return
    // Practice shows its words as they are written.
    if (event.play.mode.kind === 'practice') return
    if (isRoundOver(event.play)) void this.app.speech.sayWhenKnown(this.lookUp(event.play))
  }

  /** Gives what there is to say. */
  private async lookUp({ round, roundId }: Play): Promise<Part[][]> {
    const { api, t, table } = this.app
    const { language, list } = round.setup
    if (language === undefined) return []
    const reply = await api.describeWord({ language, list, word: round.secret })
    // The list may be gone by now, which is no reason to spoil a result with a complaint.
    if (!reply.ok || !reply.value || table.roundId !== roundId) return []
    const { written, meaning } = reply.value
    const differs = written.toLowerCase() !== round.secret.toLowerCase()
    if (!differs && !meaning) return []
    const shipped = list === undefined
    const meaningLanguage = shipped ? language : undefined
    // In capitals as on the board, but ß would become SS.
    const shown = shipped ? written.replace(/[^ß]+/g, (part) => part.toUpperCase()) : written
    this.found = { roundId, language, written: shown, meaning, meaningLanguage }
    const news: Part[][] = []
    if (differs) {
      const write = (word: string): string => t('lists.written', { word })
      news.push(embed(t.language, write, { text: written, language }))
    }
    if (meaning) {
      const write = (meaning: string): string => t('lists.meaning', { meaning })
      news.push(
        embed(t.language, write, { text: meaning, language: meaningLanguage ?? t.language }),
      )
    }
    return news
  }
}
