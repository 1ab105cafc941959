import { expect, test } from 'vitest'
import { verbs } from '../../../src/core/api'
import { VERB_NAMES } from '../../../src/core/api/channels'

test('the preload exposes every verb', () => {
  expect(VERB_NAMES.toSorted()).toEqual(Object.keys(verbs).sort())
})
