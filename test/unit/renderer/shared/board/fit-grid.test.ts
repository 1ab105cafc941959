import { expect, test } from 'vitest'
import { gameOf } from '../../../../../src/core/game/games'
import { fitWithGrid } from '../../../../../src/renderer/shared/board/fit-grid'

const KINDS = ['colours', 'super', 'lock', 'bulls'].map((kind) => gameOf(`puzzle-${kind}`).rules)
/** The board's room, in rem, in the usual window and in the two smallest. */
const USUAL = { width: 25.7, height: 38 }
const SMALL = [
  { width: 26.6, height: 19 },
  { width: 27, height: 18.6 },
]
const fit = (rules, room, given, played = given) =>
  fitWithGrid(rules, room, { given, played, inPlay: true, hasTools: true })

test('in the usual window the grid lies under the rows, and in a small one beside them', () => {
  for (const rules of KINDS) {
    for (let given = 3; given <= 7; given++) {
      for (const room of [USUAL, ...SMALL]) {
        const { grid, perColumn } = fit(rules, room, given)
        // Under seven rows, ten lines would be too low for a finger.
        const isCrowded = given === 7 && rules.alphabet.length === 10
        expect(grid.beside).toBe(room !== USUAL || isCrowded)
        expect(perColumn).toBeGreaterThanOrEqual(given)
        expect(grid.line).toBeGreaterThanOrEqual(1.6)
      }
    }
  }
})

test('wrong answers never move the grid to the other side', () => {
  for (const rules of KINDS) {
    for (let played = 5; played < 40; played++) {
      expect(fit(rules, USUAL, 5, played).grid.beside).toBe(false)
    }
  }
})
