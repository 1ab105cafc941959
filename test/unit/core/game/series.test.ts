import { expect, test } from 'vitest'
import { GUEST } from '../../../../src/core/basics/players'
import { isResumable, standingOfPlay } from '../../../../src/core/game/modes'
import { standingOf, timeLeft } from '../../../../src/core/game/series'
import { rulesOf } from '../../../../src/core/game/setup'
import {
  continuePlay,
  firstRoundSetup,
  isUntouched,
  isWorthAsking,
  startPlay,
  takeSecret,
} from '../../../../src/core/game/start'
import { recordOf } from '../../../../src/core/stats/record'
import { played } from './playing'

const won = (score) => ({ outcome: 'won', guesses: 2, score })
const lost = { outcome: 'lost', guesses: 6, score: 0 }
const ended = { outcome: 'ended', guesses: 1, score: 0 }
const began = { date: '2026-12-25', time: '18:30:05', offset: 60 }
const playOf = (game, round) => ({ ...startPlay({ game }, round, 'r1', []), began })

test('a campaign goes up after a win, repeats a lost level, and keeps its points', () => {
  expect(firstRoundSetup({ game: 'campaign-expert' })).toEqual({ game: 'level-1-expert' })
  expect(standingOf('campaign-expert', [won(834), lost])).toEqual({
    next: 'level-2-expert',
    score: 834,
    guesses: 8,
    completed: false,
  })
  expect(standingOf('campaign-expert', [lost, ...[1, 2, 3, 4, 5].map(won)])).toEqual({
    next: null,
    score: 15,
    guesses: 16,
    completed: true,
  })
  expect(standingOf('campaign-expert', [won(834), ended])).toMatchObject({
    next: null,
    completed: false,
  })
})

test('higher/lower adds up its wins, also past a loss', () => {
  expect(standingOf('higher-lower-easy', [won(1), lost, won(1)])).toMatchObject({
    score: 2,
    next: 'higher-lower-easy',
  })
})

test('a round that the clock cuts off is not recorded, and the run is over', () => {
  const play = playOf('higher-lower-timed', played('higher-lower-timed', '5', '50'))
  const cut = { ...play, setup: { ...play.setup, seconds: 60 }, seriesMs: 60_020, stopped: true }
  expect([timeLeft(cut), recordOf(cut, GUEST), isResumable(cut)]).toEqual([0, null, false])
})

test('a finished game is cleared, and a campaign between two levels is kept', () => {
  expect(isResumable(playOf('words-4', played('words-4', 'THIS', 'THIS')))).toBe(false)
  const between = playOf('campaign-normal', played('level-1-normal', '12', '12'))
  expect(isResumable(between)).toBe(true)
  expect(recordOf(between, GUEST).series).toEqual({ id: 'r1', game: 'campaign-normal' })

  const second = continuePlay(between, played('level-2-normal', '123'), 'r2', [])
  expect(second).toMatchObject({ seriesId: 'r1', roundId: 'r2', began: null })
  expect(second.draft.fields).toHaveLength(3)
  expect(standingOfPlay(second).score).toBe(1000)
  expect([isWorthAsking(second), isUntouched(second)]).toEqual([true, false])
})

test('a round without a guess is neither recorded nor asked about', () => {
  expect(recordOf(playOf('words-4', played('words-4', 'THIS', 'end')), GUEST)).toBeNull()
  expect(isWorthAsking(playOf('words-4', played('words-4', 'THIS')))).toBe(false)
  expect(isWorthAsking(playOf('words-4', played('words-4', 'THIS', 'WINE')))).toBe(true)
})

test('waiting secrets go to the levels they fit', () => {
  const level = (n) => rulesOf({ game: `level-${n}-normal` })
  expect(takeSecret(['34', '123', '1234'], level(2))).toEqual({ secret: '123', rest: ['1234'] })
  expect(takeSecret(['123'], level(1))).toEqual({ secret: undefined, rest: ['123'] })
})
