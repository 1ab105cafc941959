import { expect, test } from 'vitest'
import { TOPICS } from '../../../src/core/api'
import { VERB_NAMES } from '../../../src/core/api/channels'

test.each(Object.keys(TOPICS))('the preload exposes every verb of %s', async (topic) => {
  expect(VERB_NAMES[topic].toSorted()).toEqual(Object.keys(await TOPICS[topic]()).sort())
})

test('no two topics have a verb of one name', () => {
  const names = Object.values(VERB_NAMES).flat()
  expect(names).toEqual([...new Set(names)])
})
