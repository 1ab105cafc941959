import { IntlMessageFormat } from 'intl-messageformat'
import { readdirSync, readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { LANGUAGES } from '../../../../src/core/text/languages'
import { alphabetOf } from '../../../../src/core/basics/alphabet'
import english from '../../../../src/core/text/messages/en'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))
const topicsOf = (language) =>
  readdirSync(`src/core/text/messages/${language}`)
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, readJson(`src/core/text/messages/${language}/${name}`)])
const placesOf = (language) =>
  topicsOf(language).flatMap(([name, topic]) => Object.keys(topic).map((key) => `${name} ${key}`))
const [LITERAL, SELECT, PLURAL, POUND] = [0, 5, 6, 7]

/** Every part of a message, also those inside its plurals and selects. */
function partsOf(message, language) {
  const within = (parts) =>
    parts.flatMap((part) => [
      part,
      ...Object.values(part.options ?? {}).flatMap(({ value }) => within(value)),
    ])
  return within(new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst())
}

const namesIn = (parts) => [
  ...new Set(parts.filter(({ type }) => type !== LITERAL && type !== POUND).map((p) => p.value)),
]
const choicesIn = (parts, name) =>
  parts
    .filter(({ type, value }) => type === SELECT && value === name)
    .flatMap(({ options }) => Object.keys(options))
const hasWords = (parts) =>
  parts.some(({ type, value }) => type === LITERAL && /\p{L}/u.test(value))

test('each language has its messages and its words', () => {
  expect(LANGUAGES).toEqual(readdirSync('wordlists').filter((name) => !name.includes('.')))
})

describe.each(LANGUAGES)('%s', (language) => {
  const messages = Object.assign({}, ...topicsOf(language).map(([, topic]) => topic))
  const keys = Object.keys(english).filter((key) => key in messages)
  const pairs = keys.map((key) => ({
    key,
    own: partsOf(messages[key], language),
    source: partsOf(english[key], 'en'),
  }))

  test('has every message and no other', () => {
    expect(Object.keys(messages).sort()).toEqual(Object.keys(english).sort())
  })

  test('has each message once, under the same topic as English', () => {
    expect(placesOf(language).sort()).toEqual(placesOf('en').sort())
    expect(placesOf(language)).toHaveLength(Object.keys(english).length)
  })

  test('takes the same values, and knows the same cases', () => {
    for (const { key, own, source } of pairs) {
      expect(namesIn(own).sort(), key).toEqual(namesIn(source).sort())
      // Only English chooses its article by the letter that follows.
      for (const name of namesIn(source).filter((one) => one !== 'letter')) {
        expect(choicesIn(own, name), key).toEqual(expect.arrayContaining(choicesIn(source, name)))
      }
    }
  })

  test('has a singular wherever English has one, and no plural form foreign to it', () => {
    const counting = (parts) => parts.filter(({ pluralType }) => pluralType === 'cardinal')
    const singulars = (parts) =>
      namesIn(counting(parts).filter(({ options }) => options.one ?? options['=1']))
    for (const { key, own, source } of pairs) {
      expect(singulars(own), key).toEqual(expect.arrayContaining(singulars(source)))
      for (const { options, pluralType: type } of own.filter((part) => part.type === PLURAL)) {
        const { pluralCategories } = new Intl.PluralRules(language, { type }).resolvedOptions()
        const forms = Object.keys(options).filter((form) => !form.startsWith('='))
        expect(pluralCategories, key).toEqual(expect.arrayContaining(forms))
      }
    }
  })

  test('uses no straight apostrophe, which ICU takes for a quote', () => {
    expect(keys.filter((key) => messages[key].includes("'"))).toEqual([])
  })

  test('has the words that its pictures, examples and keys are made of', () => {
    const words = (key) => messages[key].split(' ')
    const known = ['guesses', 'guesses-7', 'guesses-8'].flatMap(
      (name) => readJson(`wordlists/${language}/${name}.json`).words,
    )
    const samples = [...words('choose.sampleWords'), ...words('help.exampleWords')]
    expect(samples.map(({ length }) => length)).toEqual([3, 4, 5, 6, 7, 8, 4, 4, 4])
    expect(samples.filter((word) => !known.includes(word))).toEqual([])
    expect(new Set(samples.at(-1)).size).toBeLessThan(4)
    expect([...words('language.keyboard').join('')].sort().join('')).toBe(
      'ABCDEFGHIJKLMNOPQRSTUVWXYZ',
    )
    expect(words('access.alphabet')).toHaveLength(alphabetOf(language).letters.length)
  })

  if (language === 'en') return
  test('copies the English only where the allow-list says that it reads the same', () => {
    const copies = pairs.filter(({ key, own }) => messages[key] === english[key] && hasWords(own))
    const allowed = readJson(`test/unit/core/text/same-as-english/${language}.json`)
    expect(copies.map(({ key }) => key).sort()).toEqual(allowed.sort())
    expect(allowed.length).toBeLessThan(keys.length / 20)
  })
})
