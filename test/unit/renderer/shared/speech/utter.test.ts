import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { utter } from '../../../../../src/renderer/shared/speech/utter'

let calls, spoken

beforeEach(() => {
  calls = []
  spoken = []
  vi.useFakeTimers()
  vi.stubGlobal('speechSynthesis', {
    speak: (utterance) => calls.push('speak') && spoken.push(utterance),
    cancel: () => calls.push('cancel'),
  })
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

const begin = () =>
  utter(
    () => ({ text: 'Row 1' }),
    () => calls.push('done'),
  )

/** Sends these events to the latest utterance, and then lets every time limit pass. */
function report(...events) {
  for (const event of events) spoken.at(-1)[`on${event}`]?.()
  vi.runAllTimers()
  return calls.join(' ')
}

test.each([
  ['ends', ['start', 'end'], 'speak done'],
  ['is cut', ['start', 'error'], 'speak cancel done'],
  ['never reports its end', ['start'], 'speak cancel done'],
  ['fails before it begins', ['error', 'start', 'end'], 'speak cancel speak done'],
  ['fails twice', ['error', 'error'], 'speak cancel speak cancel done'],
  ['never begins', [], 'speak cancel speak cancel done'],
])('an utterance that %s', (_, events, expected) => {
  begin()
  expect(report(...events)).toBe(expected)
})

test('the error that follows a break does not cancel what is said next', () => {
  begin()()
  expect(report('error')).toBe('speak cancel')
})
