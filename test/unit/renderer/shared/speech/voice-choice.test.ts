import { expect, test } from 'vitest'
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
