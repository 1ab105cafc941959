import fc from 'fast-check'
import { expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { checkGuess, type PinRules } from '../../../../src/core/game/rules'
import { rulesOf } from '../../../../src/core/game/setup'
import { computerGuess, computerTurn, playSecret } from '../../../../src/core/solver/computer'
import { positionOf, type Words } from '../../../../src/core/solver/position'
import { inOrder, playTree, totalsOf } from '../../../../src/core/solver/tree'
import { allSecrets, pinRules, rowsFor, smallGames, wordsOf } from './support'

function playAll(rules: PinRules, words?: Words) {
  const start = positionOf(rules, [], words)
  return inOrder(start, playTree(start, computerGuess))
}

test.each([
  ['colours-classic', 5625, 6],
  ['bulls-easy', 26274, 7],
  ['bulls-classic', 23283, 7],
])('%s: the computer totals %i, and needs %i at worst', (id, total, worst) => {
  const rules = pinRules(id)
  const plays = playAll(rules)
  expect(plays.map((play) => play.at(-1))).toEqual(allSecrets(rules))
  expect(totalsOf(plays)).toEqual({ total, worst })
  const alike = { ...rules, guessRepeats: rules.secretRepeats }
  expect(plays.flat().every((guess) => checkGuess(alike, guess).ok)).toBe(true)
  for (const play of [plays[0]!, plays[777]!]) expect(playSecret(rules, play.at(-1)!)).toEqual(play)
})

test('one secret is played as in the run over all, with guesses that the game accepts', () => {
  fc.assert(
    fc.property(smallGames(0), ({ rules, secret }) => {
      const play = playSecret(rules, secret)
      expect(playAll(rules)).toContainEqual(play)
      expect(play.at(-1)).toBe(secret)
      expect(play.every((guess) => checkGuess(rules, guess).ok)).toBe(true)
    }),
    { numRuns: 30 },
  )
})

test('words: it keeps to the secrets while one fits, and finds what is on no list', () => {
  const rules = pinRules('words-4')
  const words = wordsOf(4)
  const plays = playAll(rules, words)
  expect(plays.map((play) => play.at(-1))).toEqual(words.secrets)
  expect(new Set(plays.flat())).toEqual(new Set(words.secrets))
  expect(playSecret(rules, words.secrets[500]!, words)).toEqual(plays[500])
  expect(playSecret(rules, 'XQZJ', words).length).toBeLessThan(25)
  expect(playSecret(pinRules('words-6'), 'ZZXQJJ', wordsOf(6)).length).toBeLessThan(25)
})

test.each([false, true])('long words and Ñ; easy pins: %s', (easyPins) => {
  const spanish = rulesOf({ game: 'words-4', language: 'es', easyPins }) as PinRules
  const words = wordsOf(4, 'es')
  const plays = playAll(spanish, words)
  expect(plays.map((play) => play.at(-1))).toEqual(words.secrets.toSorted())
  expect(plays).toContainEqual(playSecret(spanish, 'NIÑO', words))

  const rules = { ...pinRules('words-12'), easyPins }
  const secrets = ['CONSERVATION', 'CONVERSATION', 'HIPPOPOTAMUS', 'REFRIGERATOR']
  const own = { secrets, guesses: secrets }
  expect(totalsOf(playAll(rules, own))).toEqual({ total: 7, worst: 2 })
  expect(playSecret(rules, 'THUNDERSTORM', own).at(-1)).toBe('THUNDERSTORM')
})

test('the largest level is solved by sampling', () => {
  expect(playSecret(pinRules('level-5-expert'), '907153').length).toBeLessThanOrEqual(9)
})

test.each(['easy', 'normal', 'hard'])('higher-lower-%s is always won within its tries', (name) => {
  const { rules } = gameOf(`higher-lower-${name}`)
  const secrets = rules.kind === 'range' ? Array.from({ length: rules.max }, (_, n) => n + 1) : []
  const plays = secrets.map((secret) => playSecret(rules, String(secret)))
  expect(plays.length).toBeGreaterThan(0)
  expect(totalsOf(plays).worst).toBeLessThanOrEqual(rules.tries!)
})

test('a turn is a guess, the end, or a contradiction, even if the last answer was a win', () => {
  const rules = pinRules('bulls-classic')
  const turn = (rows: ReturnType<typeof rowsFor>) => computerTurn({ rules, rows })
  const rows = rowsFor(rules, '1234', ['5678', '1234'])
  expect(turn(rows.slice(0, 1))).toMatchObject({ kind: 'guess', count: 300 })
  expect(turn(rows)).toEqual({ kind: 'solved', row: 1 })
  expect(turn([rows[0]!, ...rowsFor(rules, '5123', ['5123'])])).toEqual({
    kind: 'stuck',
    rows: [0, 1],
  })
})
