import { expect, test } from 'vitest'
import { parseRequest } from '../../../src/core/command-search'
import { COMMAND_IDS, labelOf } from '../../../src/core/commands'
import { rulesOf } from '../../../src/core/game/setup'
import { LANGUAGES, loadTranslator } from '../../../src/core/text/languages'

const [en, de, fr] = await Promise.all(['en', 'de', 'fr'].map(loadTranslator))

const ask = (text, { t = en, game = 'words-4', language = 'en', off = [] } = {}) =>
  parseRequest(t, text, {
    rules: rulesOf({ game, language }),
    language,
    isEnabled: (id) => !off.includes(id),
  })

test.each(LANGUAGES)('in %s each command is reached by its name', async (language) => {
  const t = await loadTranslator(language)
  const ids = COMMAND_IDS.filter((id) => id !== 'commandField')
  expect(ids.map((id) => ask(t(labelOf(id)), { t }).ids[0])).toEqual(ids)
})

test.each([
  ['stat', en, 'statistics'],
  ['  NEW g', en, 'newGame'],
  ['csv', en, 'exportCsv'],
  ['read board', en, 'readBoard'],
  ['on screen', en, 'keyboard'],
  ["lire l'etat", fr, 'readStatus'],
  ['einst', de, 'settings'],
])('%j finds its command', (text, t, id) => {
  expect(ask(text, { t }).ids[0]).toBe(id)
})

test('a command that can be used comes before one that cannot', () => {
  expect(ask('zoom').ids[0]).toBe('zoomIn')
  expect(ask('zoom', { off: ['zoomIn'] }).ids.slice(0, 2)).toEqual(['zoomOut', 'zoomIn'])
})

test('the middle of a word, or signs alone, find nothing', () => {
  expect(['tistics', '.*', '('].flatMap((text) => ask(text).ids)).toEqual([])
})

test('a number is a row', () => {
  expect(ask(' 12 ')).toEqual({ type: 'row', row: 11 })
})

test.each([
  ['?e', {}, 'E'],
  ['? É', {}, 'E'],
  ['¿ñ?', { language: 'es' }, 'Ñ'],
  ['?ñ', {}, 'N'],
  ['?2', { game: 'colours-classic' }, '2'],
  ['?gr', { game: 'colours-classic' }, '3'],
  ['?0', { game: 'bulls-classic' }, '0'],
  ['?', { game: 'colours-classic' }, undefined],
  ['?9', { game: 'colours-classic' }, undefined],
  ['?ab', {}, undefined],
  ['?5', { game: 'higher-lower-normal' }, undefined],
])('%j in %o asks about %s', (text, where, symbol) => {
  expect(ask(text, where)).toEqual({ type: 'symbol', symbol })
})

test.each([
  ['give up', en, 'endGame'],
  ['print', en, 'worksheet'],
  ['dark', en, 'settings'],
  ['aufgeben', de, 'endGame'],
])('%j is another word for a command', (text, t, id) => {
  expect(ask(text, { t }).ids[0]).toBe(id)
})

test('a button on the screen is found by its name, unless a command has that name', () => {
  const board = { language: 'en', isEnabled: () => true, buttons: ['Show the word', 'Home'] }
  expect(parseRequest(en, 'show', board).ids[0]).toBe(0)
  expect(parseRequest(en, 'home', board).ids).toEqual(['home'])
})

test('the start of a word finds the commands before the buttons', () => {
  const board = { language: 'en', isEnabled: () => true, buttons: ['Hold field 1'] }
  expect(parseRequest(en, 'ho', board).ids[0]).toBe('home')
  expect(parseRequest(en, 'hol', board).ids).toContain(0)
  expect(parseRequest(en, '', board).ids.at(-1)).toBe(0)
})
