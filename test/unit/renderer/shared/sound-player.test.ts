import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { clueNotes, lengthOf, SOUNDS } from '../../../../src/renderer/shared/sounds/notes'
import { SoundPlayer } from '../../../../src/renderer/shared/sounds/player'
import { playNotes } from '../../../../src/renderer/shared/sounds/synth'

vi.mock('../../../../src/renderer/shared/sounds/synth')

let level: number

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal(
    'AudioContext',
    class {
      currentTime = 0
      resume() {}
    },
  )
  vi.stubGlobal(
    'GainNode',
    class {
      gain = { setTargetAtTime: (target) => (level = target) }
      constructor(_, { gain }) {
        level = gain
      }
      connect() {}
    },
  )
})

afterEach(() => {
  vi.useRealTimers()
  vi.unstubAllGlobals()
})

test('sounds drop under speech, whichever starts first, and come back after it', () => {
  const player = new SoundPlayer()
  player.duck(true)
  player.play(SOUNDS.place, 0.6, false)
  expect(level).toBeCloseTo(0.21)
  player.duck(false)
  expect(level).toBe(0.6)
  player.duck(true)
  expect(level).toBeCloseTo(0.21)
})

test('jingles do not queue up behind each other', () => {
  const player = new SoundPlayer()
  vi.mocked(playNotes).mockClear()
  player.play(SOUNDS.win, 1, true)
  player.play(SOUNDS.win, 1, true)
  expect(playNotes).toHaveBeenCalledTimes(1)
})

test('a jingle waits for the last pin, and a click does not', () => {
  const player = new SoundPlayer()
  const pins = clueNotes({ black: 4, white: 0 })
  player.play(pins, 1, false)
  player.play(SOUNDS.win, 1, true)
  player.play(SOUNDS.place, 1, false)
  const [first, jingle, click] = vi
    .mocked(playNotes)
    .mock.calls.slice(-3)
    .map(([, , start]) => start)
  expect(jingle).toBeGreaterThan(first + lengthOf(pins))
  expect(click).toBe(first)
})
