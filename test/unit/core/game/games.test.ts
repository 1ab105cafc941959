import { describe, expect, test } from 'vitest'
import { checkCustom, DEFAULT_CUSTOM } from '../../../../src/core/game/custom'
import { DEFAULT_GAME, gameOf, GAMES, TIMED_SECONDS } from '../../../../src/core/game/games'
import { statusOf } from '../../../../src/core/game/round'
import { checkGuess, checkSecret } from '../../../../src/core/game/rules'
import { rulesOf, setupKey } from '../../../../src/core/game/setup'
import { submit } from '../../../../src/core/game/slips'
import { played, times } from './playing'

const CODE_FAULTS = { '1123': 'repeats', '123': 'incomplete', '12345': 'tooLong', '12A4': 'symbol' }
const ANY_DIGITS = {
  guesses: ['0000', '1122'],
  badGuesses: { '123': 'incomplete', ABCD: 'symbol' },
}
const bulls = (tries) => ({
  secrets: ['0123', '9876'],
  badSecrets: CODE_FAULTS,
  ...ANY_DIGITS,
  tries,
})
const words = (word) => ({
  secrets: [word],
  badSecrets: { [word + 'S']: 'tooLong' },
  guesses: ['Q'.repeat(word.length)],
  badGuesses: { [word.slice(1)]: 'incomplete', [word.slice(1) + '1']: 'symbol' },
  tries: null,
})
const range = (max, tries) => {
  const bad = Object.fromEntries(
    ['0', `${max + 1}`, '-3', '1.5', '1e1', 'ten', '', '1 2'].map((text) => [text, 'range']),
  )
  const good = ['1', `${max}`]
  return {
    secrets: good,
    badSecrets: bad,
    guesses: ['2', ...good],
    badGuesses: bad,
    tries,
    score: 1,
  }
}
const colours = (secret, wrong, unknown, tries) => ({
  secrets: [secret],
  badSecrets: { [unknown]: 'symbol' },
  guesses: [wrong],
  badGuesses: { [unknown]: 'symbol', [wrong.slice(1)]: 'incomplete' },
  tries,
})

/** `score` is that of a win on the second guess. The first of `guesses` is a wrong one. */
const TABLE = {
  'words-3': words('EYE'),
  'words-4': words('THIS'),
  'words-5': words('LEVEL'),
  'words-6': words('BANANA'),
  'words-7': words('MYSTERY'),
  'words-8': words('TREASURE'),
  'bulls-classic': {
    secrets: ['1230'],
    badSecrets: { ...CODE_FAULTS, '0123': 'leadingZero' },
    guesses: ['0123'],
    badGuesses: CODE_FAULTS,
    tries: 10,
    score: 8,
  },
  'bulls-easy': bulls(null),
  'bulls-medium': bulls(10),
  'bulls-difficult': bulls(7),
  'higher-lower-easy': range(50, 8),
  'higher-lower-normal': range(100, 7),
  'higher-lower-hard': range(1000, 10),
  'higher-lower-timed': range(100, 7),
  'colours-classic': colours('1166', '2222', '1237', 10),
  'colours-super': colours('11888', '22222', '12349', 12),
  custom: colours('1166', '2222', '1237', 10),
}

describe.each(Object.entries(TABLE))('%s', (game, cell) => {
  const rules = rulesOf({ game })
  const [secret] = cell.secrets
  const [wrong] = cell.guesses

  test('secret', () => {
    for (const code of cell.secrets) expect(checkSecret(rules, code).ok).toBe(true)
    for (const [code, error] of Object.entries(cell.badSecrets)) {
      expect(checkSecret(rules, code), code).toEqual({ ok: false, error })
    }
  })

  test('guess', () => {
    for (const code of cell.guesses) expect(checkGuess(rules, code).ok).toBe(true)
    for (const [code, error] of Object.entries(cell.badGuesses)) {
      expect(checkGuess(rules, code), code).toEqual({ ok: false, error })
    }
  })

  test('tries', () => {
    const allButOne = times((cell.tries ?? 60) - 1, wrong)
    expect(statusOf(played(game, secret, ...allButOne))).toMatchObject({
      outcome: null,
      triesLeft: cell.tries && 1,
    })
    expect(statusOf(played(game, secret, ...allButOne, secret)).outcome).toBe('won')
    expect(statusOf(played(game, secret, ...allButOne, wrong)).outcome).toBe(cell.tries && 'lost')
  })

  test('score', () => {
    expect(statusOf(played(game, secret, wrong, secret)).score).toBe(cell.score ?? null)
    expect(statusOf(played(game, secret, wrong, 'end')).score).toBe(cell.score ? 0 : null)
  })
})

const TRIES_PER_LIFE = {
  amateur: [6, 8, 10, 12, 14],
  normal: [4, 6, 8, 10, 12],
  expert: [2, 4, 6, 8, 10],
}
const LEVELS = Object.entries(TRIES_PER_LIFE).flatMap(([difficulty, row]) =>
  row.map((tries, index) => ({
    game: `level-${index + 1}-${difficulty}`,
    level: index + 1,
    tries,
  })),
)

test.each(LEVELS)('$game has three lives of $tries tries', ({ game, level, tries }) => {
  const [secret, wrong] = ['012345', '999999'].map((code) => code.slice(0, level + 1))
  const after = (misses, ...more) =>
    statusOf(played(game, secret, ...times(misses, wrong), ...more))
  const cost = Math.floor((level * 1000) / (tries * 3))

  expect(checkSecret(rulesOf({ game }), wrong)).toEqual({ ok: false, error: 'repeats' })
  expect(after(0)).toMatchObject({ lives: 3, triesLeft: tries, score: level * 1000 })
  expect(after(tries - 1)).toMatchObject({ lives: 3, triesLeft: 1 })
  expect(after(tries - 1, secret)).toMatchObject({ outcome: 'won', lives: 3, triesLeft: 0 })
  expect(after(tries)).toMatchObject({ outcome: null, lives: 2, triesLeft: tries })
  expect(after(3 * tries - 1, secret)).toMatchObject({
    outcome: 'won',
    lives: 1,
    score: level * 1000 - (3 * tries - 1) * cost,
  })
  expect(after(3 * tries)).toMatchObject({ outcome: 'lost', lives: 0, triesLeft: 0, score: 0 })
})

test('level 2 on Normal, won on the third guess, scores 1778', () => {
  expect(statusOf(played('level-2-normal', '123', '456', '789', '123')).score).toBe(1778)
})

test('the table has these games and no others', () => {
  const campaigns = Object.keys(TRIES_PER_LIFE).map((difficulty) => `campaign-${difficulty}`)
  const all = [...Object.keys(TABLE), ...LEVELS.map(({ game }) => game), ...campaigns]
  expect(GAMES.map(({ id }) => id).sort()).toEqual(all.sort())
  expect(gameOf('campaign-expert').levels).toEqual(LEVELS.slice(10).map(({ game }) => game))
  expect([DEFAULT_GAME, TIMED_SECONDS.usual]).toEqual(['words-4', 60])
})

test.each([
  [{ length: 1 }, 'length'],
  [{ length: 7 }, 'length'],
  [{ count: 1 }, 'count'],
  [{ count: 11 }, 'count'],
  [{ tries: 0 }, 'tries'],
  [{ tries: 31 }, 'tries'],
  [{ tries: 2.5 }, 'tries'],
  [{ length: 5, count: 4, repeats: false }, 'tooFewSymbols'],
  [{ length: 6, count: 6, repeats: false, tries: null }, undefined],
  [{ length: 2, count: 2, tries: 1 }, undefined],
  [{ length: 6, count: 10, tries: 30 }, undefined],
])('a custom game of %o has the fault %s', (changes, fault) => {
  expect(checkCustom({ ...DEFAULT_CUSTOM, ...changes }).error).toBe(fault)
})

test('a custom game follows its parameters, and takes repeats in a guess all the same', () => {
  const custom = { length: 3, symbols: 'digits', count: 4, repeats: false, tries: 1 }
  const setup = { game: 'custom', custom }
  expect(checkSecret(rulesOf(setup), '112').error).toBe('repeats')
  expect(checkGuess(rulesOf(setup), '125').error).toBe('symbol')
  expect(statusOf(played(setup, '123', '444')).outcome).toBe('lost')
  expect(setupKey(setup)).not.toBe(setupKey({ ...setup, custom: { ...custom, tries: 2 } }))
})

test('real words only refuses other letters, but never the secret', () => {
  const round = played({ game: 'words-4', realWords: true }, 'THIS')
  const dictionary = new Set(['WINE'])
  expect(submit(round, 'QQQQ', dictionary).error).toBe('notAWord')
  expect(submit(round, 'WINE', dictionary).ok).toBe(true)
  expect(submit(round, 'THIS', dictionary).ok).toBe(true)
  expect(submit(played('words-4', 'THIS'), 'QQQQ', dictionary).ok).toBe(true)
})

test('a number is stored without its leading zeros', () => {
  expect(statusOf(played('higher-lower-easy', '7', '007')).outcome).toBe('won')
})
