import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { seededRandom } from '../../../../src/core/game/random'
import { hintFor } from '../../../../src/core/reasoning/hint'
import { Known } from '../../../../src/core/reasoning/known'
import { everyStep } from '../../../../src/core/reasoning/ladder'
import { makePuzzle } from '../../../../src/core/reasoning/puzzle'
import { solutionOf } from '../../../../src/core/reasoning/solution'
import { techniqueOf } from '../../../../src/core/reasoning/step'
import { LANGUAGES, loadTranslator } from '../../../../src/core/text/languages'
import { passagesOf, stepText } from '../../../../src/core/wording/steps'
import { everySecret, fitsRow, holds, KINDS, rowsFrom } from './support'

const t = await loadTranslator('en')
const words = gameOf('words-5').rules
const SIX_PINS = rowsFrom(words, 'CRANE=0/2,MOIST=1/1,BUILD=1/1')

test.each(['colours', 'lock'])('a solution in %s is sound, whole and short', (kind) => {
  const rules = KINDS[kind]
  const secrets = everySecret(rules)
  const random = seededRandom(5)
  let [short, long] = [0, 0]
  for (const grade of [1, 2, 2, 3, 3, 4, 4]) {
    const { rows, secret } = makePuzzle(rules, grade, random)
    const { steps } = solutionOf(rules, rows)
    const said = []
    // Each part follows from its rows and from what the solution has said before it.
    for (const part of steps.flatMap(({ parts }) => parts)) {
      const left = secrets.filter(
        (code) =>
          said.every((fact) => holds(code, fact)) &&
          part.rows.every((row) => fitsRow(rules, code, rows[row])),
      )
      expect(left.filter((code) => !part.facts.every((fact) => holds(code, fact)))).toEqual([])
      expect(part.tier).toBeLessThanOrEqual(grade)
      said.push(...part.facts)
    }
    expect(Known.of(rules, said).placed.join('')).toBe(secret)
    expect(steps.filter(({ rows }) => rows.length === 0)).toEqual([])
    short += steps.length
    long += everyStep(rules, rows).length
  }
  expect(short / long).toBeLessThan(0.6)
})

test('the lock puzzle of the newspapers starts with its row without pins', () => {
  const rows = rowsFrom(KINDS.lock, '682=1/0,614=0/1,206=0/2,738=0/0,780=0/1')
  expect(solutionOf(KINDS.lock, rows).steps[0]).toMatchObject({ technique: 'one-row', rows: [3] })
})

test('it goes on from the true marks, and names the false ones', () => {
  const rules = KINDS.colours
  const rows = rowsFrom(rules, '5322=0/2,5136=0/2,6414=2/0,3356=1/0')
  const right = [...'321'].map((symbol, field) => ({ symbol, field, is: true }))
  const wrong = [{ symbol: '4', times: 1, is: false }]
  const solution = solutionOf(rules, rows, [...right, ...wrong])
  expect(solution.wrong).toEqual(wrong)
  expect(solution.steps).toHaveLength(1)
  expect(solution.steps[0].facts).toContainEqual({ symbol: '4', field: 3, is: true })
  const all = [...right, { symbol: '4', field: 3, is: true }]
  expect(solutionOf(rules, rows, all)).toEqual({ steps: [], wrong: [] })
})

test('three rows add up in one step, and leave nothing to a search', async () => {
  const steps = everyStep(words, SIX_PINS)
  const sum = steps.find((step) => techniqueOf(step) === 'add')
  expect(stepText(t, words, sum)).toContain(
    'Rows 1, 2 and 3 have six pins together. The secret has five fields to earn that. ' +
      'I is in two of these rows, and would earn two pins. ' +
      'Nothing else earns more than one pin, so that is only just enough. ' +
      'So the secret has I, but not F, G, H, J, K, P, Q, V, W, X, Y or Z.',
  )
  expect(steps.filter(({ tier }) => tier === 5)).toEqual([])
  for (const say of await Promise.all(LANGUAGES.map(loadTranslator))) {
    expect(stepText(say, words, sum)).not.toMatch(/undefined| {2}|[{}]/)
  }
})

test('a wrong mark is refuted in a few cards, without a search', () => {
  const rules = KINDS.super
  const rows = rowsFrom(rules, '82834=2/0,87126=1/2,33434=1/1,21571=1/1,28331=1/3')
  for (let field = 0; field < 5; field++) {
    const mark = { symbol: '2', field, is: true }
    const hint = hintFor({ rules, rows, noted: [mark] })
    expect(hint).toMatchObject({ mistake: mark, technique: expect.any(String) })
    expect(passagesOf(t, rules, hint.steps).length).toBeLessThanOrEqual(5)
  }
})
