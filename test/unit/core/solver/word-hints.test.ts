import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { clueFor } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'
import { reviewOf } from '../../../../src/core/solver/review'
import { wordHintsFor } from '../../../../src/core/solver/word-hints'
import { makeTranslator } from '../../../../src/core/text/translator'
import { wordHintText } from '../../../../src/core/wording/word-hints'

const t = makeTranslator('en')
const read = (file) => JSON.parse(readFileSync(`wordlists/en/${file}.json`, 'utf8')).words
const five = (file) => read(file).filter((word) => word.length === 5)
const words = { secrets: five('secrets'), guesses: five('guesses'), language: 'en' }

function after(secret, guesses, more = {}) {
  const rules = rulesOf({ game: `words-${secret.length}`, language: 'en', ...more.setup })
  const rows = guesses.map((guess) => ({ guess, clue: clueFor(rules, secret, guess) }))
  return { rules, rows, words, seen: [], ...more }
}
const texts = (question) => wordHintsFor(question).map((hint) => wordHintText(t, hint))
const listOf = (text) => ({ words: { secrets: text.split(' '), guesses: [] } })

test('every sentence is true of the words that fit the rows', () => {
  for (const secret of words.secrets.filter((_, index) => index % 30 === 0)) {
    const asked = after(secret, ['CRANE', 'MOIST'])
    const fitting = words.secrets.filter((word) =>
      asked.rows.every(({ guess, clue }) => {
        const { black, white } = clueFor(asked.rules, word, guess)
        return black === clue.black && white === clue.white
      }),
    )
    const said = texts(asked)
    expect(said.length).toBeGreaterThan(0)
    for (const text of said.filter((one) => !one.startsWith('Try a word'))) {
      const letter = text.includes('vowel') ? '[AEIOU]' : / ([A-Z])[ .]/.exec(text)?.[1]
      const field = / in field (\d)/.exec(text)?.[1]
      let pattern = text.includes('twice') ? '(.).*\\1' : letter
      if (text.includes(' start')) pattern = `^${letter}`
      if (text.includes(' end')) pattern = `${letter}$`
      if (field) pattern = `^.{${field - 1}}${letter}`
      const count = fitting.filter((word) => new RegExp(pattern).test(word)).length
      const lead = fitting.length > 1 ? `${count} of the ${fitting.length} possible` : 'The only'
      expect(text).toMatch(new RegExp(`^${count === 0 ? 'None starts' : lead} `))
    }
  }
})

test('what narrows most comes first, and then two letters to try', () => {
  expect(texts(after('BUILD', ['CRANE', 'MOIST']))).toMatchInlineSnapshot(`
    [
      "10 of the 18 possible words end with Y.",
      "13 of the 18 possible words have some letter twice.",
      "Try a word with L and O: L is in 9 of the possible words, and O in 8.",
    ]
  `)
  expect(texts(after('WORLD', ['CRANE', 'MOIST']))).toMatchInlineSnapshot(`
    [
      "17 of the 30 possible words have an L.",
      "Try a word with L and O: L is in 17 of the possible words, and O in 9.",
    ]
  `)
})

test('nothing is told that the player has marked, kept to, or seen in easy pins', () => {
  const list = listOf('BARN BURN BORN TURN HELP MILK SOFT')
  const aboutR = (asked) => texts(asked).filter((text) => / R[ .]/.test(text))
  const only = (guesses, more) => after('BARN', guesses, { ...list, ...more })
  expect(aboutR(only(['QQRQ']))).not.toEqual([])
  expect(aboutR(only(['QQRQ', 'XXRX']))).toEqual([])
  expect(aboutR(only(['QQRQ'], { setup: { easyPins: true } }))).toEqual([])
  expect(aboutR(only(['QQRQ'], { seen: [{ symbol: 'R', field: 2, is: true }] }))).toEqual([])
})

test('a long word with grouped pins gets a hint, and an unknown word none', () => {
  const list = listOf('GRANDMOTHER GRANDFATHER PHOTOGRAPHY')
  expect(texts(after('PHOTOGRAPHY', ['GRANDFATHER'], list))[0]).toMatch(/^The only possible word /)
  expect(texts(after('QQQQQQQQQQQ', ['GRANDFATHER'], list))).toEqual([])
})

test('the review does not scold a probing row, but one that also tells little', () => {
  const secrets = words.secrets.filter((_, index) => index % 60 === 0)
  const scolded = (second) =>
    secrets.filter((secret) => reviewOf(after(secret, ['CRANE', second])).rows[1].ignoredAClue)
  // CRANE leaves only seven words for RAVEN, and MOIST hardly tells them apart.
  expect(scolded('MOIST')).toEqual(['RAVEN'])
  expect(scolded('CRANE')).toEqual(secrets)
})

test('the review keeps what was known to be in, and what the row went against', () => {
  const { known } = reviewOf(after('BUILD', ['CRANE', 'MOIST', 'BUNCH'])).rows[2]
  expect(known.map(({ symbol, is }) => [symbol, is])).toEqual([
    ['C', false],
    ['N', false],
  ])
})

test('under Use every clue, a word that may be played has the letters to try', () => {
  const question = after('BATCH', ['WATCH'], listOf('BATCH LATCH MATCH PATCH WATCH BLIMP'))
  const tries = (rules) => wordHintsFor({ ...question, rules }).filter(({ kind }) => kind === 'try')
  expect(tries(question.rules)).toHaveLength(1)
  expect(tries({ ...question.rules, everyClue: true })).toEqual([])
})
