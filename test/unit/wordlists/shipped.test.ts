import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { readVerdicts } from '../../../scripts/words/verdicts'
import { isSpelled } from '../../../src/core/basics/alphabet'
import { spell } from '../../../src/core/words/spelling'
import RELEASED_DAILY from './released-daily.json'
import { SAMPLES } from './samples'

// A change here changes some day's secret for everyone. See docs/dev/word-lists.md first.
const DAILY_CHECKSUMS: Record<string, string> = {
  en: '954bb064b9141c4e',
  de: '915a145e2f00128b',
  fr: 'a6a20a0db1797153',
  es: '6a5daf944b56866b',
  it: '036b14d5cd8b7a33',
  nl: 'eb07f97ff4df9181',
}

const GUESS_FILES = ['guesses.json', 'guesses-7.json', 'guesses-8.json']

const split = (text: string) => text.split(/\s+/)
const within = (words: string[], list: Set<string>) => words.filter((word) => list.has(word))
const outside = (words: string[], list: Set<string>) => words.filter((word) => !list.has(word))

describe.each(Object.entries(SAMPLES))('the %s lists', (language, sample) => {
  const path = (file: string) => join(import.meta.dirname, '../../../wordlists', language, file)
  const list = (file: string): string[] => JSON.parse(readFileSync(path(file), 'utf8')).words
  const verdicts = (file: string) => readVerdicts(path(file)).map((word) => spell(word, language))
  const secrets = new Set(list('secrets.json'))
  const guesses = new Set(GUESS_FILES.flatMap(list))
  const daily = list('daily.json')

  it.each([3, 4, 5, 6, 7, 8])('have enough secrets of %i letters', (length) => {
    const count = [...secrets].filter((word) => word.length === length).length
    expect(count).toBeGreaterThanOrEqual(sample.released[length - 3] ?? 450)
  })

  it.each(['secrets.json', ...GUESS_FILES])(
    'keep %s sorted, unique and in the alphabet',
    (file) => {
      const words = list(file)
      expect(words).toEqual([...new Set(words)].sort())
      expect(words.filter((word) => !isSpelled(word, language))).toEqual([])
    },
  )

  it('take every secret as a guess', () => {
    expect(outside([...secrets, ...daily], guesses)).toEqual([])
  })

  it('take inflected forms and small words as guesses, but not as secrets', () => {
    expect(outside(split(`${sample.onlyGuesses} ${sample.guesses}`), guesses)).toEqual([])
    expect(within(split(sample.onlyGuesses), secrets)).toEqual([])
  })

  it('follow deny.txt and allow.txt', () => {
    const denied = verdicts('deny.txt')
    const allowed = verdicts('allow.txt')
    expect(Math.min(denied.length, allowed.length)).toBeGreaterThan(0)
    expect(within(denied, new Set([...secrets, ...daily]))).toEqual([])
    expect(outside(allowed, secrets)).toEqual([])
  })

  it('have everyday words as secrets, and no unfit ones', () => {
    expect(outside(split(sample.everyday), secrets)).toEqual([])
    expect(within(split(sample.unfit), new Set([...secrets, ...daily]))).toEqual([])
  })

  it('have over a year of daily secrets, shuffled and without a repeat', () => {
    expect(daily.length).toBeGreaterThanOrEqual(366)
    expect(new Set(daily).size).toBe(daily.length)
    expect(daily.filter((word) => word.length !== 5 || !secrets.has(word))).toEqual([])
    expect(daily).not.toEqual([...daily].sort())
  })

  it('keep each daily secret of version 1.0 on its day, unless it is denied', () => {
    const denied = new Set(verdicts('deny.txt'))
    const released = split(RELEASED_DAILY[language])
    expect(daily.length).toBe(released.length)
    const changed = released.filter((word, day) => word !== daily[day])
    expect(changed).toEqual(within(released, denied))
  })

  it('write every secret as a word that the board spells so', () => {
    const written = Object.values(list('descriptions.json')).map(([word]) => spell(word, language))
    expect(written).toEqual([...secrets])
  })

  it('keep the daily secrets frozen', () => {
    const checksum = createHash('sha256').update(daily.join(' ')).digest('hex').slice(0, 16)
    expect(checksum).toBe(DAILY_CHECKSUMS[language])
  })
})
