import { emptyDraft } from '../../../../src/core/game/draft'
import type { Play } from '../../../../src/core/game/play'
import { GUEST, type Player } from '../../../../src/core/basics/players'
import { recordOf } from '../../../../src/core/stats/record'
import { playedRecordSchema } from '../../../../src/core/stats/record-schema'
import { makeLine } from '../../../../src/main/storage/lines'

export function playOf(id: string, guesses: string[], more: Partial<Play> = {}): Play {
  const setup = { game: 'words-4', language: 'en' }
  const moves = guesses.map((code) => ({ type: 'guess' as const, code }))
  return {
    setup,
    mode: { kind: 'solo' },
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

const wonPlay = (id: string) => playOf(id, ['WINE', 'THIS'])

export const wonRecord = (id: string, player: Player = GUEST) =>
  playedRecordSchema.parse(recordOf(wonPlay(id), player))

export const lineOf = (id: string, player?: Player) => makeLine(wonRecord(id, player))

/** The round in which the first player wins a match to one point. */
export const matchPoint = (id: string, players: [string, string], guesses = ['THIS']) =>
  playOf(id, guesses, {
    mode: { kind: 'match', players, pointsToWin: 1 },
    earlier: [{ outcome: 'lost', guesses: 10, score: null }],
  })

/** A campaign at one of its five levels, which is won or open. */
export function campaignAt(level: number, id: string, won: boolean): Play {
  const setup = { game: `level-${level}-normal` }
  const secret = '123456'.slice(0, level + 1)
  return playOf(id, [], {
    setup: { game: 'campaign-normal' },
    seriesId: 'campaign',
    earlier: Array(level - 1).fill({ outcome: 'won', guesses: 1, score: 1000 }),
    round: { setup, secret, origin: 'drawn', moves: won ? [{ type: 'guess', code: secret }] : [] },
    draft: emptyDraft(secret.length),
  })
}
