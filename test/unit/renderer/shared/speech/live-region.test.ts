import { expect, onTestFinished, test, vi } from 'vitest'
import { LiveRegion } from '../../../../../src/renderer/shared/speech/live-region.svelte'

const said = (text) => [{ parts: [{ text, language: 'en' }], weight: 'plain' }]

test('news that is fetched joins the text before it, unless it takes too long', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const region = new LiveRegion()
  region.add(said('You won!'))
  const release = region.hold()
  vi.advanceTimersByTime(1000)
  region.add(said('Streak: 1 day'))
  release()
  vi.runAllTimers()
  expect(region.text).toBe('You won! Streak: 1 day')

  region.add(said('Game over'))
  region.hold()
  vi.runAllTimers()
  expect(region.text).toBe('Game over')
})
