import { expect, test } from 'vitest'
import { GAMES } from '../../../../src/core/game/games'
import { rowsOf } from '../../../../src/core/game/round'
import { clueFor } from '../../../../src/core/game/rules'
import { CHILD_GAME } from '../../../../src/core/lessons/child'
import { rulesOf } from '../../../../src/core/game/setup'
import { startPlay } from '../../../../src/core/game/start'
import { explanationOf } from '../../../../src/core/wording/explain'
import { figuresOf } from '../../../../src/core/wording/figures'
import { LANGUAGES, loadTranslator, matchLanguage } from '../../../../src/core/text/languages'
import { gameName, rowName, ruleLine, setupTitle } from '../../../../src/core/wording/names'
import { played } from '../game/playing'

const t = await loadTranslator('en')

test.each([
  ['words-4', 'THIS', 'THEM', 'Row 1: THEM, 2 black, 0 white'],
  ['bulls-classic', '1234', '1524', 'Row 1: 1 5 2 4, 2 bulls, 1 cow'],
  ['bulls-classic', '1234', '1567', 'Row 1: 1 5 6 7, 1 bull, 0 cows'],
  ['colours-classic', '1444', '1123', 'Row 1: red, red, blue, green, 1 black, 0 white'],
  ['higher-lower-normal', '41', '40', 'Row 1: 40, too low'],
  ['higher-lower-normal', '39', '40', 'Row 1: 40, too high'],
  ['higher-lower-normal', '40', '40', 'Row 1: 40, correct'],
])('%s: %s guessed with %s', (game, secret, guess, name) => {
  const [row] = rowsOf(played(game, secret, guess))
  expect(rowName(t, rulesOf({ game }), row, 0)).toBe(name)
})

test.each([
  [
    '3452',
    '1235',
    'Row 1: red: not there. blue: wrong place. green: wrong place. orange: wrong place',
  ],
  [
    '3452',
    '3312',
    'Row 1: green: right place. green: one too many. red: not there. blue: right place',
  ],
])('colours with easy pins are told one by one: %s guessed with %s', (secret, guess, name) => {
  const rules = rulesOf({ game: 'colours-classic', easyPins: true })
  expect(rowName(t, rules, { guess, clue: clueFor(rules, secret, guess) }, 0)).toBe(name)
})

test('a child’s game has a name of its own', () => {
  expect(setupTitle(t, CHILD_GAME)).toBe('Three colours')
  expect(setupTitle(t, { ...CHILD_GAME, custom: { ...CHILD_GAME.custom, count: 5 } })).toBe(
    'Custom game',
  )
})

test('the dashboard of a level', () => {
  const round = played('level-2-normal', '123', '456', '789')
  expect(figuresOf(t, startPlay(round.setup, round, 'r', []))).toEqual([
    'Level: 2',
    'Lives: 3',
    'Tries left: 4',
    'Guesses: 2',
    'Score: 1778',
  ])
})

test('a repeated letter that earns nothing is explained', () => {
  expect(explanationOf(t, played('words-4', 'THIS', 'TSAT'), 0).spoken).toBe(
    'Field 1, T: a black pin. Field 2, S: a white pin, as it belongs in field 4. ' +
      'Field 4, T: nothing, as the secret has no more of it.',
  )
})

test.each([
  [
    'words-4',
    'THIS',
    'TSAT',
    'Black pin: T. White pin: S belongs in field 4. No pin for the extra T: the secret has no more.',
  ],
  [
    'words-4',
    'THIS',
    'HITS',
    'Black pin: S. White pins: H belongs in field 2; I in field 3; T in field 1.',
  ],
  ['words-4', 'THIS', 'TTTT', 'Black pin: T. No pin for the extra T: the secret has no more.'],
  ['words-4', 'THIS', 'GOLD', 'Nothing in this row is in the secret.'],
  [
    'colours-classic',
    '1123',
    '1142',
    'Black pins: red and red. White pin: blue belongs in field 3.',
  ],
  ['bulls-classic', '1234', '1524', 'Bulls: 1 and 4. Cow: 2 belongs in field 2.'],
])('%s: the caption for %s guessed with %s', (game, secret, guess, caption) => {
  const explanation = explanationOf(t, played(game, secret, guess), 0)
  expect(explanation.caption.replaceAll('\u00a0', ' ')).toBe(caption)
})

test.each(LANGUAGES)('every game has a name of its own and a rule in %s', async (language) => {
  const translator = await loadTranslator(language)
  const names = GAMES.map(({ id }) => gameName(translator, id))
  expect(new Set(names).size).toBe(GAMES.length)
  for (const { id } of GAMES) expect(ruleLine(translator, { game: id })).toMatch(/^[^{}]*\d[^{}]*$/)
})

test('the system’s first language that we speak is chosen', () => {
  expect(matchLanguage(['ja-JP', 'de_CH.UTF-8', 'fr'])).toBe('de')
  expect(matchLanguage(['ja'])).toBeUndefined()
})
