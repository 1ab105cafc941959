import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { cycleTile } from '../../../../src/core/game/notes'
import { seededRandom } from '../../../../src/core/game/random'
import { clueFor } from '../../../../src/core/game/rules'
import { hintFor, whyNot } from '../../../../src/core/reasoning/hint'
import { Known } from '../../../../src/core/reasoning/known'
import { litBy } from '../../../../src/core/reasoning/lit'
import { factsOfNotes, notesWith } from '../../../../src/core/reasoning/marks'
import { makePuzzle } from '../../../../src/core/reasoning/puzzle'
import { LANGUAGES, loadTranslator } from '../../../../src/core/text/languages'
import { stepText } from '../../../../src/core/wording/steps'
import { everySecret, fitsRow, holds, KINDS, randomRows, rowsFrom } from './support'

const rules = KINDS.colours
const t = await loadTranslator('en')
const rowsOf = (text) => rowsFrom(rules, text)
const factsOf = ({ steps }) => steps.flatMap(({ facts }) => facts)

test('a hint says why, and not merely where a colour is not', () => {
  const rows = rowsOf('1122=1/0,1344=0/1,3526=1/2')
  const hint = hintFor({ rules, rows, noted: [], guessed: true })
  expect(stepText(t, rules, ...hint.steps)).toMatch(
    /^Suppose that red .* So red is not in the secret\.$/,
  )
  expect(hint).toMatchObject({ rows: [0, 1, 2], solves: false })
})

test('a hint skips what the notes or the last guess show that the player knows', () => {
  const first = (text, noted) => hintFor({ rules, rows: rowsOf(text), noted, guessed: true })
  const isAboutRed = (hint) => hint.steps.at(-1).facts.some(({ symbol }) => symbol === '1')
  expect(isAboutRed(first('1122=0/0,1345=0/1', []))).toBe(true)
  expect(isAboutRed(first('1122=0/0,1345=0/1', factsOfNotes(rules, { 1: 'out', 2: 'out' })))).toBe(
    false,
  )
  expect(isAboutRed(first('1122=0/0,3345=0/1', []))).toBe(false)
})

test('a wrong mark is the hint, and noting the hint corrects it', () => {
  const notes = { 1: 'in' }
  const hint = hintFor({ rules, rows: rowsOf('1122=0/0'), noted: factsOfNotes(rules, notes) })
  expect(hint.mistake).toEqual({ symbol: '1', times: 1, is: true })
  expect(notesWith(notes, factsOf(hint))).toEqual({ 1: 'out' })
})

test.each(Object.keys(KINDS))(
  'hints alone solve a %s puzzle, and only the last gives it away',
  async (kind) => {
    const rules = KINDS[kind]
    const translators = await Promise.all(LANGUAGES.map(loadTranslator))
    for (const grade of [1, 2, 3, 4]) {
      const { rows, secret } = makePuzzle(rules, grade, seededRandom(grade))
      const told = []
      let notes = {}
      const left = () =>
        [...secret].map((_, field) => Known.of(rules, factsOfNotes(rules, notes)).symbolsFor(field))
      for (let hint; !hint?.solves;) {
        hint = hintFor({ rules, rows, noted: factsOfNotes(rules, notes), told })
        expect(hint.mistake).toBeUndefined()
        expect(factsOf(hint).filter((fact) => !holds(secret, fact))).toEqual([])
        for (const say of translators) {
          expect(stepText(say, rules, ...hint.steps)).toMatch(
            /^[\p{Lu}\d](?!.*(undefined| {2}|[{}])).*\.$/u,
          )
        }
        told.push(...factsOf(hint))
        notes = notesWith(notes, factsOf(hint))
        expect(left().every(({ length }) => length === 1)).toBe(hint.solves)
      }
      expect(left().join('')).toBe(secret)
    }
  },
)

test('a mark against what the coach has told is refuted by the plain reason again', () => {
  const told = [{ symbol: '1', times: 1, is: false }]
  const noted = factsOfNotes(rules, { 1: 'in' })
  const { steps } = hintFor({ rules, rows: rowsOf('1122=0/0'), noted, told })
  expect(steps.map(({ rule }) => rule)).toEqual(['noPins'])
})

test('a field that was shown is built on, and counts towards the whole secret', () => {
  const told = [...'345'].map((symbol, field) => ({ symbol, field, is: true }))
  const hint = hintFor({ rules, rows: rowsOf('1126=1/0'), noted: [], told })
  expect(hint.solves).toBe(true)
  expect(factsOf(hint)).toContainEqual({ symbol: '6', field: 3, is: true })
})

test('so do the black pins on the board, with easy pins', () => {
  const easy = { ...rules, easyPins: true }
  const rows = ['3451', '3452', '3453', '3454', '3455'].map((guess) => ({
    guess,
    clue: clueFor(easy, '3456', guess),
  }))
  const told = [...'1234'].map((symbol) => ({ symbol, field: 3, is: false }))
  expect(hintFor({ rules: easy, rows, noted: [], told, guessed: true }).solves).toBe(true)
})

test('a reason is given once, with all that it shows', () => {
  const rows = rowsFrom(KINDS.lock, '905=1/0,685=0/0,624=0/0,743=1/1')
  const { steps } = hintFor({ rules: KINDS.lock, rows, noted: [] })
  expect(stepText(t, KINDS.lock, steps[0])).toBe(
    'Row 3 has no pins at all. So the 6, the 2 and the 4 are not in the secret.',
  )
})

test('easy pins are read a kind at a time, in plain sentences', () => {
  const words = { ...gameOf('words-5').rules, easyPins: true }
  const rows = [{ guess: 'SLATE', clue: clueFor(words, 'PLANT', 'SLATE') }]
  const [told, texts] = [[], []]
  for (let hint; (hint = hintFor({ rules: words, rows, noted: [], told }));) {
    told.push(...factsOf(hint))
    texts.push(stepText(t, words, ...hint.steps))
  }
  expect(texts).toEqual([
    'In row 1, fields 2 and 3 each have a black pin. So the secret has L in field 2 and A in field 3.',
    'In row 1, T in field 4 has a white pin. So T is in the secret. T is not in field 4.',
    'In row 1, S and E have no pin. So S and E are not in the secret.',
  ])
})

test.each([
  ['colours', rules],
  ['easy pins', { ...rules, easyPins: true }],
  ['different digits', KINDS.lock],
])('from any marks, in %s, each hint is true and new, and noting them mends all', (_, game) => {
  const random = seededRandom(7)
  const secrets = everySecret(game)
  const anySymbol = () => game.alphabet[random(game.alphabet.length)]
  for (let count = 0; count < 12; count++) {
    const rows = randomRows(game, secrets[random(secrets.length)], 2 + random(4), random)
    const fitting = secrets.filter((code) => rows.every((row) => fitsRow(game, code, row)))
    const always = (fact) => fitting.every((code) => holds(code, fact))
    const [told, said] = [[], []]
    let notes = {}
    for (let mark = 0; mark < 5; mark++) notes = cycleTile(notes, anySymbol(), random(game.length))
    for (
      let hint;
      (hint = hintFor({ rules: game, rows, noted: factsOfNotes(game, notes), told }));
    ) {
      expect(factsOf(hint).filter((fact) => !always(fact))).toEqual([])
      expect(said).not.toContainEqual(factsOf(hint))
      said.push(factsOf(hint))
      told.push(...factsOf(hint))
      notes = notesWith(notes, factsOf(hint))
    }
    const isRefuted = (fact) => always({ ...fact, is: !fact.is })
    expect(factsOfNotes(game, notes).filter(isRefuted)).toEqual([])
  }
})

test('what is held against a guess is true of the secret, and not of the guess', () => {
  const random = seededRandom(2)
  let objections = 0
  for (let count = 0; count < 200; count++) {
    const game = { ...rules, easyPins: count % 4 === 0 }
    const [{ guess }, ...rows] = randomRows(game, '3632', 2 + random(4), random)
    const objection = whyNot(game, rows, guess)
    if (!objection) continue
    objections++
    expect([holds('3632', objection.fact), holds(guess, objection.fact)]).toEqual([true, false])
  }
  expect(objections).toBeGreaterThan(100)
})

test('a step lights the tiles that it names, and the pins that it counts', () => {
  const rows = rowsOf('5566=0/0,1234=0/2')
  const { steps } = whyNot(rules, rows, '1111')
  expect(litBy(steps[0], rows)).toEqual({
    rows: [1],
    tiles: [{ row: 1, field: 0 }],
    pins: 'black',
    found: [{ symbol: '1', field: 0, is: false }],
  })
})
