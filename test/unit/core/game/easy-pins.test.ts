import { expect, test } from 'vitest'
import { withEasyPins } from '../../../../src/core/game/easy-pins'
import { rowsOf } from '../../../../src/core/game/round'
import { rulesOf } from '../../../../src/core/game/setup'
import { loadTranslator } from '../../../../src/core/text/languages'
import { rowName } from '../../../../src/core/wording/names'

const t = await loadTranslator('en')

test.each([
  ['THIS', 'THEM', 'T black, H black, E none, M none'],
  ['BEER', 'EEEX', 'E none, E black, E black, X none'],
  ['BEAR', 'EXEE', 'E white, X none, E none, E none'],
])('against %s, %s is named field by field', (secret, code, pins) => {
  const setup = { game: 'words-4', easyPins: true }
  const [row] = rowsOf({ setup, secret, origin: 'drawn', moves: [{ type: 'guess', code }] })
  expect(rowName(t, rulesOf(setup), row, 0)).toBe(`Row 1: ${code}, ${pins}`)
})

test.each([
  ['words-6', undefined, null, undefined],
  ['words-7', undefined, null, true],
  ['words-7', undefined, false, undefined],
  ['words-7', false, true, undefined],
  ['colours-classic', true, false, true],
  ['bulls-easy', undefined, true, true],
  ['puzzle-colours', undefined, true, undefined],
])(
  '%s, asked with %s by a player who chose %s, has easy pins: %s',
  (game, easyPins, choice, has) => {
    expect(withEasyPins({ game, easyPins }, choice)).toEqual({ game, easyPins: has })
  },
)
