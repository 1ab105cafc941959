import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dailyTask } from '../../../../src/core/calendar/secrets'
import { makeCode, parseCode, spokenCode } from '../../../../src/core/share/code'
import { launchOf } from '../../../../src/core/share/launch'
import { SYMBOLS } from '../../../../src/core/share/symbols'
import { challenges } from './challenges'

const date = '2026-12-25'
const word = (secret, language = 'en', more = {}) => ({
  setup: { game: `words-${secret.length}`, language, ...more },
  secret,
  language,
  date,
})
const ann = { name: 'Ann', result: { won: true, guesses: 4, hinted: false } }
const puzzle = {
  setup: { game: 'puzzle-lock', grade: 2 },
  secret: '042',
  given: ['682', '614', '206', '738', '780'],
  language: 'en',
  date,
}
const SENT = [
  ['PINW-B4ER-WW3W-XBB9-U6ML-XCW9-R3JV-7PGF', { ...word('THIS'), sender: ann }],
  ['PINW-B2ZN-YVWT-9BNK-T9S3-NVTV', word('NIÑO', 'es')],
  ['PINW-B4RN-6G5H-5WXQ-ZRFP-Y4CS-AS5M-8JR6', word('ORGANISATION', 'en', { easyPins: true })],
  [
    'PINW-B8YR-X7Y5-8CNB-TTSQ-E6KD-VWG9-9VCE-L3EC-ZEA2-A8NG-F98D',
    { ...puzzle, sender: { name: 'Zoë 🎲' } },
  ],
]

// These codes are in people's chats: if one fails, mend the reader, never the code.
test.each(SENT)('%s keeps its meaning', (code, challenge) => {
  expect(makeCode(challenge)).toBe(code)
  expect(parseCode(`Beat this: ${code.toLowerCase()} good luck`).value).toEqual(challenge)
})

test('every game round-trips with a sender', () => {
  const result = fc.record({ won: fc.boolean(), hinted: fc.boolean(), guesses: fc.nat(1023) })
  const name = fc.constantFrom('', 'Ann', '=1+1', '李小龙', 'x'.repeat(40))
  const senders = fc.record({ name, result }, { requiredKeys: ['name'] })
  fc.assert(
    fc.property(challenges, senders, (challenge, sender) => {
      const code = makeCode({ ...challenge, sender })
      expect(code).toMatch(/^PINW-B[2-9A-HJ-NP-Z]{3}(-[2-9A-HJ-NP-Z]{4}){4,}$/)
      expect(parseCode(code).value).toEqual({ ...challenge, sender })
    }),
  )
})

test('the largest challenge fits, and a long name ends on a whole character', () => {
  const given = Array.from({ length: 20 }, (_, row) => '8888'.concat((row % 8) + 1))
  const largest = { ...puzzle, setup: { game: 'puzzle-super', grade: 5 }, secret: '88888', given }
  const code = makeCode({ ...largest, sender: { ...ann, name: 'xxxx' + '🎲'.repeat(30) } })
  expect(code.split('-').length).toBeLessThanOrEqual(37)
  const wrapped = code.replaceAll('-', ' - ')
  expect(parseCode(wrapped).value).toEqual({
    ...largest,
    sender: { ...ann, name: 'xxxx' + '🎲'.repeat(7) },
  })
})

test('every wrong or lost symbol and every cut is refused', () => {
  const [code] = SENT[0]
  for (let at = 5; at < code.length; at++) {
    expect(parseCode(code.slice(0, at)).error).toBe('cut')
    const damaged = ['', ...SYMBOLS].map(
      (symbol) => code.slice(0, at) + symbol + code.slice(at + 1),
    )
    expect(damaged.filter((text) => text !== code && parseCode(text).ok)).toEqual([])
  }
})

test('secrets that differ by one letter give unrelated codes', () => {
  const [one, other] = ['PINWHEEL', 'PINWHEEM'].map((secret) => makeCode(word(secret)))
  expect([...one].filter((symbol, at) => symbol !== other[at]).length).toBeGreaterThan(17)
})

test('a puzzle that several secrets fit is refused', () => {
  expect(parseCode(makeCode({ ...puzzle, given: ['682'] })).ok).toBe(false)
})

test('a code is spelled in groups', () => {
  expect(spokenCode('PINW-AJUK')).toBe('P I N W, A J U K')
})

const dailyWords = async () => ({ ok: true, value: ['HOUSE'] })

test('the code of a daily secret opens that daily, with its sender and their pins', async () => {
  expect(await launchOf({ ...word('HOUSE'), sender: ann }, date, dailyWords)).toEqual({
    setup: { game: 'words-5', language: 'en', easyPins: false },
    daily: true,
    date,
    sender: ann,
  })
  const { value } = await dailyTask({ game: 'puzzle-colours' }, date, dailyWords)
  const sent = parseCode(makeCode({ ...value, language: 'en', date })).value
  expect(await launchOf(sent, '2026-12-31', dailyWords)).toMatchObject({ daily: true, date })
})

test.each([
  ['another word', word('MOUSE'), date],
  ['a day that has begun nowhere', word('HOUSE'), '2026-12-22'],
])('%s is an ordinary challenge', async (_, challenge, today) => {
  const launch = await launchOf(challenge, today, dailyWords)
  expect(launch).toMatchObject({ secrets: [challenge.secret], challenge: true })
})
