import { expect, test } from 'vitest'
import { ALL_GAMES, gameOf } from '../../../../../src/core/game/games'
import { fitRows, pinLineOf } from '../../../../../src/renderer/shared/board/fit'

const { rules: words } = gameOf('words-4')
const endless = (played) => ({ played, spare: Infinity, inPlay: true })

test('rows shrink, then take a second column, and only then scroll', () => {
  const fits = Array.from({ length: 60 }, (_, played) => {
    const fit = fitRows(words, { width: 28, height: 33 }, endless(played))
    return { ...fit, scrolls: played > fit.columns * fit.perColumn }
  })
  expect(fits[12]).toMatchObject({ columns: 1, scrolls: false })
  expect(fits[12].size).toBeLessThan(fits[0].size)
  expect(fits[13]).toMatchObject({ columns: 2, perColumn: 12 })
  expect(fits[24]).toEqual(fits[13])
  for (const { size } of fits.filter(({ scrolls }) => scrolls)) expect(size).toBeCloseTo(1.5)
  expect(fits.at(-1).scrolls).toBe(true)
})

test('pins keep their size as the rows shrink, for as long as there is width', () => {
  const pinAt = (played, width, rules = words) => {
    const room = { width, height: 33 }
    return pinLineOf(rules, room, fitRows(rules, room, endless(played)))?.pin
  }
  expect(pinAt(1, 26)).toBeUndefined()
  expect(pinAt(11, 26)).toBeCloseTo(2.8 * 0.38)
  expect(pinAt(11, 18)).toBeUndefined()
  expect(pinAt(11, 26, { ...words, easyPins: true })).toBeUndefined()
})

test('a board too low for two rows keeps to one column', () => {
  for (const played of [1, 2, 5])
    expect(fitRows(words, { width: 34, height: 8.5 }, endless(played)).columns).toBe(1)
})

test('a game with a limit keeps one size from its first row to its last', () => {
  const { rules } = gameOf('colours-super')
  const at = (played) =>
    fitRows(rules, { width: 26, height: 33 }, { played, spare: 11 - played, inPlay: true })
  for (let played = 1; played < 12; played++) expect(at(played)).toEqual(at(0))
})

test('every game has four rows in the least room that a small window leaves', () => {
  for (const { id, rules } of ALL_GAMES) {
    const { size, perColumn } = fitRows(rules, { width: 26.6, height: 14.68 }, endless(4))
    expect(perColumn, id).toBeGreaterThanOrEqual(4)
    expect(size, id).toBeGreaterThan(1.1)
  }
})
