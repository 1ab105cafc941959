import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { ALL_GAMES } from '../../../../src/core/game/games'
import { LETTERS } from '../../../../src/core/game/rules'
import { makeCode, parseCode } from '../../../../src/core/share/code'
import { gameNumber } from '../../../../src/core/share/payload'
import { mayHoldCode } from '../../../../src/core/share/prefix'
import { fromSymbols, SYMBOLS, withChecksum } from '../../../../src/core/share/symbols'
import { challenges } from './challenges'

const date = '2026-12-25'
const word = (secret: string) => ({
  setup: { game: `words-${secret.length}`, language: 'en' },
  secret,
  language: 'en',
  date,
})
const CODE = makeCode(word('THIS'))
const written = (body: string) => 'PINW' + withChecksum(body).replace(/.{4}/g, '-$&')
const refused = (error: string) => ({ ok: false, error })

// These codes are in people's chats: if one fails, mend the reader, never the code.
test.each([
  ['PINW-AJUK-LQQR-YVHA-BSMA-Y4B6', { game: 'words-4', language: 'en' }, 'THIS', 'en'],
  ['PINW-AL96-99FJ-USR9-FUA8-3H4P', { game: 'words-6', language: 'de' }, 'GARTEN', 'de'],
  ['PINW-ATRR-X6EB-N2TE-PJHQ-K2LY', { game: 'bulls-easy' }, '0123', 'fr'],
  ['PINW-ABUM-VUS8-RYWG-SEEZ-DJ8F', { game: 'level-5-expert' }, '987650', 'es'],
  ['PINW-A4C7-EF8V-8P6S-MN3Y-P3GJ', { game: 'higher-lower-hard' }, '1000', 'it'],
  ['PINW-ACUC-NAWV-BW48-9V99-UFJN', { game: 'higher-lower-timed', seconds: 90 }, '7', 'nl'],
  ['PINW-AB9Z-UHNT-R5EE-PZUG-84RP', { game: 'colours-super' }, '88121', 'en'],
  [
    'PINW-AYUV-8RJC-QQV9-QE8N-TZPC',
    {
      game: 'custom',
      custom: { length: 6, symbols: 'digits', count: 10, repeats: true, tries: 30 },
    },
    '999999',
    'en',
  ],
])('%s keeps its meaning', (code, setup, secret, language) => {
  expect(parseCode(code)).toEqual({ ok: true, value: { setup, secret, language, date } })
})

test('every code round-trips', () => {
  fc.assert(
    fc.property(challenges, (challenge) => {
      const code = makeCode(challenge)
      expect(code).toMatch(/^PINW-B[2-9A-HJ-NP-Z]{3}(-[2-9A-HJ-NP-Z]{4}){4,5}$/)
      expect(parseCode(code)).toEqual({ ok: true, value: challenge })
    }),
    { numRuns: 1000 },
  )
})

test('the largest values of every field fit', () => {
  const custom = { length: 6, symbols: 'digits', count: 10, repeats: true, tries: 30 } as const
  const largest = { setup: { game: 'custom', custom }, secret: '999999', language: 'zzz' }
  expect(parseCode(makeCode({ ...largest, date: '2999-01-01' }))).toEqual({
    ok: true,
    value: { ...largest, date: '2109-09-18' },
  })
})

test('no two games share a number', () => {
  expect(new Set(ALL_GAMES.map(({ id }) => gameNumber(id))).size).toBe(ALL_GAMES.length)
})

test('a code leaves out the list and the real-words rule', () => {
  const challenge = word('THIS')
  expect(
    makeCode({ ...challenge, setup: { ...challenge.setup, list: 'Pets', realWords: true } }),
  ).toBe(CODE)
})

test('secrets that differ by one letter give unrelated codes', () => {
  for (let field = 0; field < 4; field++) {
    for (const letter of LETTERS.replace('THIS'.charAt(field), '')) {
      const other = makeCode(word([...'THIS'].with(field, letter).join('')))
      expect([...other].filter((symbol, at) => symbol !== CODE[at]).length).toBeGreaterThan(13)
    }
  }
})

describe('damage', () => {
  function* damaged(code: string) {
    for (let at = 0; at < code.length; at++) {
      yield code.slice(0, at)
      yield code.slice(at + 1)
      yield code.slice(0, at) + code.slice(at + 1)
      for (const symbol of LETTERS + '0123456789?') {
        yield code.slice(0, at) + symbol + code.slice(at + 1)
        if (at > 0) yield code.slice(0, at) + symbol + code.slice(at)
      }
      for (let other = 0; other < at; other++) {
        yield [...code].with(at, code.charAt(other)).with(other, code.charAt(at)).join('')
      }
    }
  }

  test('every wrong, added or lost character, every swap and every cut is refused', () => {
    fc.assert(
      fc.property(challenges, (challenge) => {
        const code = makeCode(challenge)
        const texts = [...damaged(code)].filter((text) => !text.includes(code))
        expect(texts.filter((text) => parseCode(text).ok)).toEqual([])
      }),
      { numRuns: 10 },
    )
  })

  test('no change to one or two symbols can keep the checksum, whatever the code', () => {
    // A valid code is a multiple of the prime, so a change is missed only if it is one too.
    const prime = Number(fromSymbols(withChecksum('2'.repeat(15) + '3'))) / 2
    expect(prime).toBe(1_048_517)
    const placeOf = new Map<number, number>([[0, -1]])
    for (let place = 0, weight = 1; place < 20; place++, weight = (weight * 32) % prime) {
      for (let change = -31; change <= 31; change++) {
        if (change === 0) continue
        const shift = (((change * weight) % prime) + prime) % prime
        expect(placeOf.get(shift) ?? place).toBe(place)
        placeOf.set(shift, place)
      }
    }
  })

  test('the words after a cut code do not complete it', () => {
    for (let end = 5; end < CODE.length; end++) {
      expect(parseCode(`${CODE.slice(0, end)} have a great game`).ok).toBe(false)
    }
  })

  test('the refusal names the cause', () => {
    expect(parseCode('See you at eight')).toEqual(refused('noCode'))
    expect(parseCode(CODE.slice(0, -3))).toEqual(refused('cut'))
    expect(parseCode(CODE.replace('-B', '-C'))).toEqual(refused('mistyped'))
    expect(parseCode(CODE.slice(2))).toEqual(refused('mistyped'))
    expect(parseCode(`${CODE} or ${makeCode(word('THAT'))}`)).toEqual(refused('several'))
    expect(parseCode(CODE.padEnd(100_001))).toEqual(refused('tooLong'))
  })

  test('a later version and an unknown game say so', () => {
    expect(parseCode(written('C'.padEnd(16, 'X')))).toEqual(refused('newer'))
    expect(parseCode(written('C'.padEnd(28, 'X')))).toEqual(refused('newer'))
    expect(parseCode(written('A'.padEnd(16, 'X')))).toEqual(refused('unknownGame'))
  })
})

describe('in a chat', () => {
  const THIS = { ok: true, value: word('THIS') }

  test.each([
    CODE.toLowerCase(),
    ...[...'‐‑‒–—−'].map((dash) => CODE.replaceAll('-', dash)),
    CODE.replaceAll('-', ' – '),
    CODE.replaceAll('-', ' '),
    CODE.replaceAll('-', ''),
    [...CODE].join('\u200b'),
    `\u2066${CODE}\u2069`,
    `“${CODE}”.`,
    `*_${CODE}_*`,
    `Try my Pinwise code:${CODE}. Have fun`,
    `${CODE} BEAT THAT 2222`,
    `${CODE}-BEAT-THAT`,
    `${CODE}\nhave\nluck`,
    `> ${CODE.slice(0, 17)}\r\n> ${CODE.slice(17)}`,
    `${CODE.slice(0, 14)}\n${CODE.slice(15)}`,
    `${CODE.slice(0, -2)}, sorry: ${CODE} (again: ${CODE})`,
  ])('%j is read', (text) => {
    expect(parseCode(text)).toEqual(THIS)
    expect(mayHoldCode(text)).toBe(true)
  })

  test('Markdown escapes, hyphenation and the soft breaks of raw mail are undone', () => {
    const sent = 'PINW-AJUK-LQQR-YVHA-BSMA-Y4B6'
    const mangled = [sent.replaceAll('-', '\\-')]
    for (let at = 4; at < sent.length; at++) {
      mangled.push(...['-\n', '=\r\n'].map((gap) => sent.slice(0, at) + gap + sent.slice(at)))
    }
    for (const text of mangled) expect(parseCode(text), text).toEqual(parseCode(sent))
  })

  test('a line break may fall anywhere', () => {
    for (let at = 1; at < CODE.length; at++) {
      expect(parseCode(`Hi ${CODE.slice(0, at)}\r\n${CODE.slice(at)} bye`)).toEqual(THIS)
    }
  })

  test('a guess is not taken for a code, but a damaged code is', () => {
    const guesses = [
      'PINS',
      'pink',
      'PINW',
      'PINWAY',
      'PINWHEEL',
      'pinwheeling',
      'Pinworms',
      '1-2-3-4',
      '1234',
      'Pinwise',
    ]
    expect(guesses.filter(mayHoldCode)).toEqual([])
    expect([CODE.slice(0, 7), CODE.slice(3)].map(mayHoldCode)).toEqual([true, true])
    expect(parseCode('A pinwheel')).toEqual(refused('noCode'))
    expect(parseCode(`PINWHEEL? No: ${CODE}`)).toEqual(THIS)
  })
})

describe('fuzzing', () => {
  test('text around and inside a code never gives another challenge', () => {
    const noise = fc.string({
      unit: fc.oneof(fc.constantFrom(...'- \nPINW'), fc.string({ unit: 'binary', maxLength: 1 })),
    })
    fc.assert(
      fc.property(noise, fc.nat(CODE.length), fc.nat(4), (text, at, lost) => {
        const read = parseCode(CODE.slice(0, at) + text + CODE.slice(at + lost))
        expect(read.ok ? read.value : word('THIS')).toEqual(word('THIS'))
      }),
      { numRuns: 2000 },
    )
  })

  test('any payload of version A with a right checksum is refused, or is a challenge', () => {
    const anyPayload = fc.string({
      unit: fc.constantFrom(...SYMBOLS),
      minLength: 15,
      maxLength: 15,
    })
    fc.assert(
      fc.property(anyPayload, (payload) => {
        const code = written(`A${payload}`)
        const read = parseCode(code)
        if (read.ok) expect(parseCode(makeCode(read.value))).toEqual(read)
        else expect(['newer', 'unknownGame']).toContain(read.error)
      }),
      { numRuns: 2000 },
    )
  })
})
