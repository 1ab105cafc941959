import { expect, test } from 'vitest'
import { StrayEnter } from '../../../../src/renderer/features/play/stray-enter'

test.each([
  ['at once', false, 'Enter@100 Enter@600', [true, false]],
  ['after a pause', false, 'Enter@600', [false]],
  [
    'after a number typed past the end',
    false,
    '5@1500 0@1900 Enter@2900 Enter@3500',
    [true, false],
  ],
  ['after a number typed before the end', true, 'Enter@1500 Enter@2100', [true, false]],
  ['long after a stray key', false, 'a@1000 Enter@5000', [false]],
])('Enter on a result %s', (_, halfTyped, keys, taken) => {
  const stray = new StrayEnter()
  stray.finished(0, halfTyped)
  const presses = keys.split(' ').map((press) => press.split('@'))
  const answers = presses.map(([key, at]) => stray.takes(key, Number(at)))
  expect(answers.filter((_, at) => presses[at][0] === 'Enter')).toEqual(taken)
})
