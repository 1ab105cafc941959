import { expect, test } from 'vitest'
import type { Weight } from '../../../../../src/core/wording/speech'
import { SpeechQueue } from '../../../../../src/renderer/shared/speech/speech-queue'

/** A voice that speaks until told to finish, and like a real one reports a cancelled part late. */
function listen() {
  const heard: string[] = []
  const busy: boolean[] = []
  const pending: { text: string; done: () => void; cut: boolean }[] = []
  const queue = new SpeechQueue(
    {
      speak: ({ text }, done) => pending.push({ text, done, cut: false }),
      cancel: () => (pending.at(-1)!.cut = true),
    },
    (now) => busy.push(now),
  )
  const say = (weight: Weight, ...texts: string[]) =>
    queue.add(
      texts.map((text) => ({ text, language: 'en' })),
      weight,
    )
  const key = (weight: Weight, ...texts: string[]) => {
    queue.expire()
    say(weight, ...texts)
  }
  const finish = () => {
    for (let part = pending.shift(); part; part = pending.shift()) {
      if (!part.cut) heard.push(part.text)
      part.done()
    }
    return heard
  }
  return { queue, say, key, finish, busy }
}

test('all that one action causes is heard in order', () => {
  const { say, finish } = listen()
  say('plain', 'Settings')
  say('plain', 'Close, button')
  expect(finish()).toEqual(['Settings', 'Close, button'])
})

test('new speech interrupts stale speech, spoken or waiting', () => {
  const { key, finish } = listen()
  key('plain', 'Row 1', 'and more')
  key('echo', 'A')
  key('echo', 'B')
  expect(finish()).toEqual(['B'])
})

test('a key that says nothing interrupts nothing', () => {
  const { queue, key, finish } = listen()
  key('plain', 'Help')
  queue.expire()
  expect(finish()).toEqual(['Help'])
})

test('every part of a clue outlasts the next keys, whose echoes follow it', () => {
  const { key, say, finish } = listen()
  key('kept', 'Row 1:', 'WEIN', '1 white')
  say('plain', 'Tries left: 9')
  key('echo', 'N')
  key('echo', 'E')
  expect(finish()).toEqual(['Row 1:', 'WEIN', '1 white', 'N', 'E'])
})

test('a second clue waits for the first, and drops the echoes between them', () => {
  const { key, finish } = listen()
  key('kept', 'Row 1')
  key('echo', 'N')
  key('kept', 'Row 2')
  expect(finish()).toEqual(['Row 1', 'Row 2'])
})

test('stopping silences a clue too, and ends the ducking', () => {
  const { queue, key, finish, busy } = listen()
  key('kept', 'Row 1', '1 white')
  queue.stop()
  expect(finish()).toEqual([])
  expect(busy).toEqual([true, false])
})
