import { expect, test } from 'vitest'
import { readNotes } from '../../../../src/main/storage/migrate/notes'

test('the marks that version 1.0 kept for single tiles are read', () => {
  const saved = { W: 'out', '0:1': 'out', '0:0': 'placed', '0:2': 'in', '0:3': 'out', '9:0': 'in' }
  expect(readNotes(saved, ['EELS'])).toEqual({
    W: 'out',
    E: 'placed',
    'E@0': 'placed',
    'E@1': 'out',
    L: 'in',
    S: 'out',
  })
})
