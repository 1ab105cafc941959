import { expect, test } from 'vitest'
import type { Round } from '../../../../src/core/game/round'
import { parseCode } from '../../../../src/core/share/code'
import { summaryOf as summary } from '../../../../src/core/share/summary'
import { loadTranslator } from '../../../../src/core/text/languages'

const t = await loadTranslator('en')
const date = '2026-12-25'
const words = { game: 'words-4', language: 'de' }

const summaryOf = (round, title, { mode = { kind: 'solo' }, playerName = '' } = {}) =>
  summary({ round, mode, date, playerName }, title, t)
const dailyOf = (day) => ({ mode: { kind: 'daily', day } })

function played(setup: Round['setup'], secret: string, guesses: string[]): Round {
  return { setup, secret, origin: 'drawn', moves: guesses.map((code) => ({ type: 'guess', code })) }
}

test('the summary has the pins, no guess, and a code that plays the round again', () => {
  const text = summaryOf(played(words, 'NASS', ['WEIN', 'NAPF', 'NASS']), 'Words')
  expect(text.split('\n').slice(0, 5)).toEqual([
    'Pinwise: Words',
    'Solved in 3 guesses',
    '⚪➖➖➖',
    '⚫⚫➖➖',
    '⚫⚫⚫⚫',
  ])
  expect(text).not.toMatch(/WEIN|NAPF|NASS/i)
  expect(parseCode(text)).toEqual({
    ok: true,
    value: { setup: words, secret: 'NASS', language: 'de', date },
  })
})

test('higher/lower does not tell in which half the number lies', () => {
  const lines = (secret: string) =>
    summaryOf(played({ game: 'higher-lower-normal' }, secret, ['50', secret]), '')
      .split('\n')
      .slice(0, -1)
  expect(lines('25')).toEqual(lines('75'))
})

test('a long round is shortened, and a hint, a loss and a daily secret are told', () => {
  const round = played(words, 'NASS', Array(40).fill('WEIN'))
  const ended: Round = { ...round, origin: 'daily', moves: [...round.moves, { type: 'end' }] }
  const lines = summaryOf(ended, 'Words', dailyOf(date)).split('\n')
  expect(lines.slice(0, 2)).toEqual([
    'Pinwise, daily secret of December 25, 2026: Words',
    'Not solved after 40 guesses',
  ])
  expect(lines).toHaveLength(19)
  const hinted: Round = { ...round, moves: [{ type: 'hint' }, { type: 'guess', code: 'NASS' }] }
  expect(summaryOf(hinted, 'Words')).toContain('Solved in 1 guess, with a hint')
})

test('easy pins stand in their fields, and a named player sends their result', () => {
  const text = summaryOf(played({ ...words, easyPins: true }, 'NASS', ['WEIN', 'NASS']), '', {
    playerName: 'Ann',
  })
  expect(text.split('\n')[2]).toBe('➖➖➖⚪')
  expect(parseCode(text).value).toMatchObject({
    setup: { easyPins: true },
    sender: { name: 'Ann', result: { won: true, guesses: 2, hinted: false } },
  })
})

test('a puzzle counts wrong answers, and a late daily keeps its own day', () => {
  const given = ['682', '614', '206', '738', '780']
  const round = {
    ...played({ game: 'puzzle-lock' }, '042', ['123', '042']),
    given,
  }
  const text = summaryOf(round, '', dailyOf('2026-03-01'))
  expect(text.split('\n').slice(1, 4)).toEqual(['Solved after 1 wrong answer', '⚪➖➖', '⚫⚫⚫'])
  expect(parseCode(text).value).toMatchObject({ given, date: '2026-03-01' })
})

test('the rules that made a round harder are named, if it kept to them throughout', () => {
  const under = (guesses) => ({
    ...played({ ...words, realWords: true }, 'NASS', guesses),
    everyClue: true,
  })
  expect(summaryOf(under(['NAPF', 'NASS']), '')).toContain(
    'Real words only\nEvery guess used every clue',
  )
  expect(summaryOf(under(['NAPF', 'WEIN', 'NASS']), '')).not.toContain('every clue')
})
