import { expect, test } from 'vitest'
import { CHILD_GAME, guideStep } from '../../../../src/core/lessons/child'
import { emptyDraft, paste, place, textOf } from '../../../../src/core/game/draft'
import { clueFor } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'
import { fittingSecrets } from '../../../../src/core/reasoning/rows'

const rules = rulesOf(CHILD_GAME)
const rowOf = (secret, guess) => ({ guess, clue: clueFor(rules, secret, guess) })

test('whoever follows the guide finds any secret within three rows', () => {
  const secrets = fittingSecrets(rules, [])
  expect(secrets).toHaveLength(24)
  for (const secret of secrets) {
    const rows = []
    while (rows.at(-1)?.guess !== secret && rows.length < 3) {
      let draft = emptyDraft(3)
      for (let field = 0; field < 3; field++) {
        draft = place(draft, guideStep(rules, rows, draft).symbols[0])
      }
      expect(guideStep(rules, rows, draft)).toEqual({ kind: 'play' })
      rows.push(rowOf(secret, textOf(draft)))
    }
    expect(rows.at(-1).guess).toBe(secret)
  }
})

test('it keeps a colour with a black pin, and has a row erased that cannot be right', () => {
  const rows = [rowOf('142', '123')]
  expect(guideStep(rules, rows, emptyDraft(3))).toEqual({ kind: 'keep', field: 0, symbols: ['1'] })
  expect(guideStep(rules, rows, paste(emptyDraft(3), ['1', '3']))).toEqual({ kind: 'erase' })
})
