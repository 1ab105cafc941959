import { expect, test } from 'vitest'
import { makeTranslator } from '../../../../src/core/text/translator'
import { praiseText } from '../../../../src/renderer/features/par/wording'

const HINT = { type: 'hint' }
const guesses = (count) => [
  ...Array(count - 1).fill({ type: 'guess', code: 'WINE' }),
  { type: 'guess', code: 'THIS' },
]

test.each([
  [guesses(5), { kind: 'solo' }, '2 under par. Excellent!'],
  [guesses(7), { kind: 'solo' }, 'Right on par. Excellent!'],
  [guesses(14), { kind: 'solo' }, 'Good work!'],
  [guesses(15), { kind: 'solo' }, 'You cracked it!'],
  [[HINT, ...guesses(2)], { kind: 'solo' }, 'You cracked it!'],
  [guesses(1), { kind: 'daily', standing: 'again' }, 'You cracked it!'],
  [[{ type: 'end' }], { kind: 'solo' }, ''],
])('praise against par 7, case %#', (moves, mode, praise) => {
  const setup = { game: 'words-4', language: 'en' }
  const round = { setup, secret: 'THIS', origin: 'drawn', moves }
  expect(praiseText(makeTranslator('en'), { round, mode }, 7)).toBe(praise)
})
