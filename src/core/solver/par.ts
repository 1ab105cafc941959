import type { Pins } from '../game/clue'
import { seededRandom } from '../game/random'
import { clueFor, type PinRules } from '../game/rules'
import { allSecrets } from './codes'
import { scoreAll } from './engine'
import { codeAt, packClue, withClue } from './packed'
import { packWords, type Words } from './position'

/** Where par is worked out in play, the sample is as large as so many scorings allow. */
const SCORINGS = 30_000_000
const SAMPLE = { least: 40, most: 1000 }

/**
 * The guesses that a player needs on average who guesses at random among all that fits. In a word
 * game that is the whole dictionary, while the secret is one of the list's. NaN without a secret.
 */
export function meanGuesses(rules: PinRules, words?: Words, sample?: number): number {
  const secrets = words ? packWords(rules, words.secrets) : allSecrets(rules)
  const known = words ? packWords(rules, [...words.secrets, ...words.guesses]) : secrets
  if (secrets.count === 0) return NaN
  const affordable = Math.max(SAMPLE.least, Math.floor(SCORINGS / known.count))
  const games = sample ?? Math.min(SAMPLE.most, affordable)
  const random = seededRandom(1)
  let guesses = 0
  for (let game = 0; game < games; game++) {
    const secret = codeAt(rules, secrets, random(secrets.count))
    for (let fitting = known, guess = ''; guess !== secret; guesses++) {
      guess = codeAt(rules, fitting, random(fitting.count))
      const clue = packClue(rules, clueFor(rules, secret, guess) as Pins)
      fitting = withClue(fitting, scoreAll(rules, fitting, guess), clue)
    }
  }
  return guesses / games
}
