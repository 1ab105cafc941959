import { expect, test } from 'vitest'
import { readAnswer, writeAnswer } from '../../../../src/renderer/features/computer/answer'

test.each([
  ['21', 2, 1],
  [' 2 1 ', 2, 1],
  ['2/1', 2, 1],
  ['2, 1', 2, 1],
  ['4', 4, 0],
  ['', 0, 0],
  ['10', 1, 0],
  ['10 0', 10, 0],
  ['0 12', 0, 12],
])('"%s" is %i black and %i white', (text, black, white) => {
  expect(readAnswer(text)).toEqual({ black, white })
  expect(readAnswer(writeAnswer({ black, white }))).toEqual({ black, white })
})

test.each(['211', 'two', '-1', '2 1 0', '1.5'])('"%s" is no answer', (text) => {
  expect(readAnswer(text)).toBeNull()
})
