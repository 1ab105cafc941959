import { expect, test } from 'vitest'
import { SPEECH_RATE } from '../../../../../src/core/settings'
import { rateFor } from '../../../../../src/renderer/shared/speech/system'
import { voicesFor } from '../../../../../src/renderer/shared/speech/voice-choice'

const voice = (name: string, lang: string, more = {}) => ({
  name,
  lang,
  default: false,
  localService: true,
  ...more,
})

const ESPEAK = [
  voice('Afrikaans', 'af', { default: true }),
  voice('Caribbean', 'en-029'),
  voice('America+Adam', 'en-US'),
  voice('America', 'en-US'),
  voice('Britain', 'en-GB'),
  voice('Britain+Adam', 'en-GB'),
  voice('Belgium', 'fr-BE'),
  voice('France', 'fr_FR'),
  voice('Latin America', 'es-419'),
  voice('Spain', 'es'),
  voice('Estonian', 'est'),
]

const names = (all, language, regions = []) =>
  voicesFor(all, language, regions).map(({ name }) => name)

test("the player's own accent comes first, and alone has its timbres listed", () => {
  expect(names(ESPEAK, 'en', ['en-GB'])).toEqual([
    'Britain',
    'America',
    'Caribbean',
    'Britain+Adam',
  ])
})

test("without one, the language's usual accent comes first", () => {
  expect(names(ESPEAK, 'fr', ['en-GB'])).toEqual(['France', 'Belgium'])
  expect(names(ESPEAK, 'es')).toEqual(['Spain', 'Latin America'])
})

test("the system's default wins within its language only", () => {
  const all = [...ESPEAK, voice('Karen', 'en-AU', { default: true })]
  expect(names(all, 'en', ['en-GB'])[0]).toBe('Karen')
  expect(names(all, 'de')).toEqual([])
})

test('a voice that needs the network is never offered', () => {
  expect(names([voice('Online', 'de-DE', { localService: false })], 'de')).toEqual([])
})

test("on macOS a language's standard voice comes before the novelties", () => {
  const mac = [
    voice('Anna', 'de-DE', { default: true }),
    voice('Albert', 'en-US'),
    voice('Daniel (Englisch (UK))', 'en-GB'),
    voice('Eddy (Spanisch (Spanien))', 'es-ES'),
    voice('Mónica', 'es-ES'),
    voice('Samantha', 'en-US'),
  ]
  expect(names(mac, 'en')).toEqual(['Samantha', 'Daniel (Englisch (UK))', 'Albert'])
  expect(names(mac, 'en', ['en-GB'])[0]).toBe('Daniel (Englisch (UK))')
  expect(names(mac, 'es')[0]).toBe('Mónica')
})

test('the rate reaches the fastest step of Windows, and is passed on as it is elsewhere', () => {
  const stepAt = (speed) => Math.trunc(10 * Math.log10(Math.fround(rateFor(speed, 'windows'))))
  expect([SPEECH_RATE.min, 1, 1.1, 2, SPEECH_RATE.max].map(stepAt)).toEqual([-6, 0, 1, 6, 10])
  expect([rateFor(3, 'linux'), rateFor(3, 'mac')]).toEqual([3, 3])
})
