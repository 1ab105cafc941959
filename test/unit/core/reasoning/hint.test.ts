import { expect, test } from 'vitest'
import { seededRandom } from '../../../../src/core/game/random'
import { hintFor, whyNot } from '../../../../src/core/reasoning/hint'
import { Known } from '../../../../src/core/reasoning/known'
import { litBy } from '../../../../src/core/reasoning/lit'
import { factsOfNotes, notesWith } from '../../../../src/core/reasoning/marks'
import { makePuzzle } from '../../../../src/core/reasoning/puzzle'
import { LANGUAGES, loadTranslator } from '../../../../src/core/text/languages'
import { stepText } from '../../../../src/core/text/steps'
import { holds, KINDS, randomRows, rowsFrom } from './support'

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
        hint = hintFor({ rules, rows, noted: [...factsOfNotes(rules, notes), ...told] })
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
  expect(litBy(steps[0], rows)).toEqual({ rows: [1], tiles: [{ row: 1, field: 0 }], pins: 'black' })
})
