import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as drafts from '../../../../src/core/game/draft'

const { emptyDraft, place, select, backspace, emptyField, toggleHold, carryOver, paste } = drafts
const shown = (draft) => draft.fields.map((symbol) => symbol ?? '_').join('')
const type = (draft, text) => [...text].reduce(place, draft)

test('typing fills the free fields from the left, and skips filled ones', () => {
  const third = place(select(emptyDraft(4), 2), 'I')
  expect(shown(third)).toBe('__I_')
  expect(shown(type(third, 'THS'))).toBe('THIS')
})

test('a selected field is overwritten, and typing then goes back to the first free one', () => {
  expect(shown(type(select(type(emptyDraft(4), 'AB'), 0), 'XY'))).toBe('XBY_')
})

test('a full row takes no more', () => {
  const full = type(emptyDraft(3), 'CAT')
  expect(place(full, 'S')).toBe(full)
})

test('Backspace empties the field filled most recently', () => {
  const draft = type(select(type(emptyDraft(4), 'ABC'), 0), 'X')
  expect(shown(backspace(draft))).toBe('_BC_')
  expect(shown(backspace(backspace(draft)))).toBe('_B__')
})

test('a held field carries over and is safe from Backspace, but not from Delete', () => {
  const next = carryOver(toggleHold(type(emptyDraft(4), 'WINE'), 1))
  expect(shown(next)).toBe('_I__')
  expect(shown(backspace(next))).toBe('_I__')
  expect(shown(backspace(toggleHold(next, 1)))).toBe('____')
  expect(emptyField(next, 1)).toEqual(emptyDraft(4))
})

test('pasting a whole code replaces the row, and a part goes in as if typed', () => {
  const begun = type(emptyDraft(4), 'AB')
  expect(shown(paste(begun, [...'THIS']))).toBe('THIS')
  expect(shown(paste(begun, ['C']))).toBe('ABC_')
})

test('several symbols stay together from a selected field on, or are refused whole', () => {
  expect(shown(paste(select(emptyDraft(4), 2), [...'AE']))).toBe('__AE')
  expect(paste(select(emptyDraft(4), 3), [...'AE'])).toBeNull()
  expect(paste(type(emptyDraft(4), 'ABC'), [...'AE'])).toBeNull()
  expect(paste(emptyDraft(4), [...'THOSE'])).toBeNull()
})

const field = fc.integer({ min: 0, max: 3 })
const anyDraft = fc
  .array(
    fc.oneof(
      { weight: 3, arbitrary: fc.constantFrom(...'ABC').map((s) => (d) => place(d, s)) },
      fc.integer({ min: -2, max: 6 }).map((f) => (d) => select(d, f)),
      field.map((f) => (d) => emptyField(d, f)),
      field.map((f) => (d) => toggleHold(d, f)),
      fc.constantFrom(backspace, carryOver),
    ),
    { maxLength: 40, size: 'max' },
  )
  .map((steps) => steps.reduce((draft, step) => step(draft), emptyDraft(4)))

test('after any input, the order lists just the filled fields, and only those are held', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      const filled = [0, 1, 2, 3].filter((index) => draft.fields[index] !== null)
      expect(draft.fields).toHaveLength(4)
      expect(draft.order.toSorted()).toEqual(filled)
      expect(filled).toEqual(expect.arrayContaining(draft.held))
      expect([null, 0, 1, 2, 3]).toContain(draft.selected)
      expect(drafts.isFull(draft)).toBe(filled.length === 4)
    }),
  )
})

test('Backspace undoes typing into a free field', () => {
  fc.assert(
    fc.property(anyDraft, (draft) => {
      fc.pre(draft.selected === null && !drafts.isFull(draft))
      expect(backspace(place(draft, 'Z'))).toEqual(draft)
    }),
  )
})
