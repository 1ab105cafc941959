import { describe, expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { seededRandom } from '../../../../src/core/game/random'
import { Known } from '../../../../src/core/reasoning/known'
import { everyStep, rowsAtOdds, rulesUpTo } from '../../../../src/core/reasoning/ladder'
import { custom, everySecret, fitsRow, holds, KINDS, randomRows, rowsFrom } from './support'

const words = gameOf('words-3').rules
/** Each with the number of positions that it is tried in. */
const GAMES = [
  ['colours that repeat', KINDS.colours, 60],
  ['five of four colours', custom(5, 4, true), 40],
  ['colours that do not repeat', custom(4, 6, false), 40],
  ['different digits', KINDS.lock, 40],
  ['digits that never start with 0', gameOf('bulls-classic').rules, 10],
  ['words', words, 6],
  ['colours with easy pins', { ...KINDS.colours, easyPins: true }, 40],
  ['words with easy pins', { ...words, easyPins: true }, 4],
]
const used = new Set()

describe('against brute force', () => {
  test.each(GAMES)('every step is sound, and none is missed, in %s', (_, rules, positions) => {
    const random = seededRandom(15)
    const secrets = everySecret(rules)
    for (let count = 0; count < positions; count++) {
      const rows = randomRows(rules, secrets[random(secrets.length)], 1 + random(6), random)
      const fitting = rows.map((row) => new Set(secrets.filter((one) => fitsRow(rules, one, row))))
      const fit = (indexes) => secrets.filter((one) => indexes.every((at) => fitting[at].has(one)))
      let known = Known.of(rules)

      // A step holds by the rows that it names and what it takes as given, and by nothing else.
      const check = (step) => {
        used.add(step.rule)
        const left = fit(step.rows).filter((code) => step.given.every((fact) => holds(code, fact)))
        const wrong = left.find(
          (code) => step.rule === 'clash' || !step.facts.every((fact) => holds(code, fact)),
        )
        expect(wrong, JSON.stringify({ rows, step })).toBeUndefined()
        step.chain?.forEach(check)
      }
      for (const step of everyStep(rules, rows)) {
        check(step)
        expect(step.given.filter((fact) => !known.knows(fact))).toEqual([])
        expect(step.facts.some((fact) => known.isOpen(fact))).toBe(true)
        known = known.with(step.facts)
      }

      const left = fit([...rows.keys()])
      for (let field = 0; field < rules.length; field++) {
        const possible = [...new Set(left.map((code) => code[field]))].sort()
        expect(known.symbolsFor(field).sort(), JSON.stringify(rows)).toEqual(possible)
      }
    }
  })

  test('those positions take every rule of the ladder', () => {
    expect(rulesUpTo(5).filter(({ name }) => !used.has(name))).toEqual([])
  })
})

test('rows at odds are named, with none to spare', () => {
  const atOdds = (text) => rowsAtOdds(KINDS.colours, rowsFrom(KINDS.colours, text))
  expect(atOdds('1122=1/0,1344=0/1,3526=1/2')).toBeNull()
  expect(atOdds('1122=0/0,3456=1/1,1111=1/0')).toEqual([0, 2])
  expect(atOdds('5566=0/0,1234=3/1')).toEqual([1])
})
