import { expect, test } from 'vitest'
import { leadersOf } from '../../../../src/core/stats/leaders'
import { averageText } from '../../../../src/core/wording/stats'
import { loadTranslator } from '../../../../src/core/text/languages'

const t = await loadTranslator('de')

test.each([
  [
    [5.83, 6, 5.77],
    [5.83, 5.77],
  ],
  [[6, null, 4], [4]],
  [[5.83, null, 5.77], []],
  [[null], []],
])('of the averages %j, %j lead', (averages, leading) => {
  const figures = averages.map((value) => ({ value, text: averageText(t, value) }))
  expect(leadersOf(figures, Math.min).map(({ value }) => value)).toEqual(leading)
})

test('a whole average keeps its decimal', () => {
  expect(averageText(t, 6.02)).toBe('6,0')
})
