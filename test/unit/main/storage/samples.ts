import { emptyDraft } from '../../../../src/core/game/draft'
import type { Play } from '../../../../src/core/game/play'
import { GUEST, type Player } from '../../../../src/core/basics/players'
import { recordOf } from '../../../../src/core/stats/record'
import { playedRecordSchema } from '../../../../src/core/stats/record-schema'

export function playOf(id: string, guesses: string[], more: Partial<Play> = {}): Play {
  const setup = { game: 'words-4', language: 'en' }
  const moves = guesses.map((code) => ({ type: 'guess' as const, code }))
  return {
    setup,
    seriesId: `s-${id}`,
    earlier: [],
    roundId: id,
    round: { setup, secret: 'THIS', origin: 'drawn', moves },
    began: { date: '2026-12-25', time: '18:30:05', offset: 60 },
    roundMs: 9000,
    seriesMs: 9000,
    draft: emptyDraft(4),
    notes: {},
    queue: [],
    stopped: false,
    ...more,
  }
}

export const wonPlay = (id: string) => playOf(id, ['WINE', 'THIS'])

export const wonRecord = (id: string, player: Player = GUEST) =>
  playedRecordSchema.parse(recordOf(wonPlay(id), player))

export const lineOf = (id: string, player?: Player) =>
  `${JSON.stringify({ format: 1, ...wonRecord(id, player) })}\n`
