import type { Code } from '../game/clue'
import type { PinRules } from '../game/rules'
import { DIRECT_RULES } from '../reasoning/direct'
import type { Fact, Known } from '../reasoning/known'
import { climb, positionOf as reasoningFrom } from '../reasoning/ladder'
import { unpack } from './packed'
import { fitPart, positionOf, type Board } from './position'

/** What a word can be like. A field counts from 0. */
type Trait =
  | { is: 'has'; letter: string }
  | { is: 'starts' | 'at' | 'ends'; letter: string; field: number }
  | { is: 'startsVowel' | 'endsVowel' | 'twice'; letter?: undefined }

/** A fact about the possible words, which need not follow from the pins alone. */
export type WordHint =
  /** `count` of the `of` possible words have the trait. */
  | { kind: 'share'; trait: Trait; count: number; of: number }
  /** Two letters that divide the possible words well, and how many words have each. */
  | { kind: 'try'; letters: [string, string]; counts: [number, number]; vowels: boolean }

export interface WordQuestion extends Board {
  rules: PinRules
  /** What the player has marked, and what the coach has told. */
  seen: readonly Fact[]
}

const VOWELS = 'AEIOU'
/** A trait of fewer words than this would lead the player astray too often. */
const USUAL_SHARE = 0.5
/** That no word starts with a letter is news only if so many of all words do. */
const COMMON_START = 0.1
const MOST_SHARES = 2
/** Of the letters that divide the words best, so many are tried in pairs. */
const PAIRED = 8

/** What narrows the possible words most, and then what to try; nothing if no word is known. */
export function wordHintsFor({ rules, rows, words, seen }: WordQuestion): WordHint[] {
  const position = positionOf(rules, rows, words)
  if (!words || fitPart(position, words.language).possible.count === 0) return []
  const possible = unpack(rules, position.possible)
  const of = possible.length
  const known = climb(reasoningFrom(rules, rows), DIRECT_RULES).known.with(seen)
  const lastTwo = rows.slice(-2).map(({ guess }) => guess)
  const isKeptTo = (trait: Trait): boolean => countWith(lastTwo, trait) === 2

  const shares = traitsOf(rules)
    .filter((trait) => isOpen(known, trait))
    .flatMap((trait) => {
      const count = countWith(possible, trait)
      const isNone = count === 0 && of > 1 && trait.is.startsWith('starts')
      if (!isNone && (count <= USUAL_SHARE * of || isKeptTo(trait))) return []
      const usual = (countWith(words.secrets, trait) + 1) / (words.secrets.length + 2)
      if (isNone && usual < COMMON_START) return []
      return { trait, count, worth: surprise(count / of, usual) }
    })
    .sort((one, other) => other.worth - one.worth)
  const best = shares
    .filter(({ trait }, index) => !shares.slice(0, index).some((one) => overlap(one.trait, trait)))
    .slice(0, MOST_SHARES)
  return [
    ...best.map(({ trait, count }): WordHint => ({ kind: 'share', trait, count, of })),
    ...pairToTry(rules, known, possible, rules.everyClue ? possible : words.secrets),
  ]
}

function traitsOf({ alphabet, length }: PinRules): Trait[] {
  const inFields = (letter: string): Trait[] =>
    Array.from({ length }, (_, field) => {
      return { is: field === 0 ? 'starts' : field === length - 1 ? 'ends' : 'at', letter, field }
    })
  return [
    ...[...alphabet].flatMap((letter): Trait[] => [{ is: 'has', letter }, ...inFields(letter)]),
    { is: 'startsVowel' },
    { is: 'endsVowel' },
    { is: 'twice' },
  ]
}

function shows(word: Code, trait: Trait): boolean {
  if ('field' in trait) return word[trait.field] === trait.letter
  if (trait.is === 'has') return word.includes(trait.letter)
  if (trait.is === 'twice') return new Set(word).size < word.length
  return VOWELS.includes(word.at(trait.is === 'startsVowel' ? 0 : -1)!)
}

function countWith(words: readonly Code[], trait: Trait): number {
  return words.reduce((count, word) => count + Number(shows(word, trait)), 0)
}

/** Whether the pins and the player's marks leave it open. */
function isOpen(known: Known, trait: Trait): boolean {
  if ('field' in trait) return known.isOpen({ symbol: trait.letter, field: trait.field })
  if (trait.is === 'has') return known.isOpen({ symbol: trait.letter, times: 1 })
  if (trait.is === 'twice')
    return known.placed.every((_, field) => known.symbolsFor(field).every((s) => known.min(s) < 2))
  const letters = known.symbolsFor(trait.is === 'startsVowel' ? 0 : known.placed.length - 1)
  return new Set(letters.map((letter) => VOWELS.includes(letter))).size === 2
}

/** How far a share is from the usual one among all words, in the Kullback-Leibler sense. */
function surprise(share: number, usual: number): number {
  const part = (is: number, was: number): number => (is > 0 ? is * Math.log(is / was) : 0)
  return part(share, usual) + part(1 - share, 1 - usual)
}

/** Two traits about the same letter, or the same end of the word, say much the same. */
function overlap(one: Trait, other: Trait): boolean {
  const aboutOf = ({ is, letter }: Trait): (string | undefined)[] => [
    letter,
    /^(starts|ends)/.exec(is)?.[0],
  ]
  return aboutOf(one).some((about) => about !== undefined && aboutOf(other).includes(about))
}

/** The open letters that divide the possible words most evenly, and that an everyday word has. */
function pairToTry(
  { alphabet }: PinRules,
  known: Known,
  possible: Code[],
  everyday: readonly Code[],
): WordHint[] {
  const having = (letter: string): number => countWith(possible, { is: 'has', letter })
  const left = (letters: string[]): number => {
    const parts = [0, 0, 0, 0]
    for (const word of possible)
      parts[letters.reduce((part, one) => 2 * part + Number(word.includes(one)), 0)]!++
    return parts.reduce((sum, size) => sum + size ** 2, 0)
  }
  const dividing = [...alphabet]
    .filter((symbol) => known.isOpen({ symbol, times: 1 }))
    .map((letter) => ({ letter, left: left([letter]) }))
    .filter(({ left }) => left < possible.length ** 2)
    .sort((one, other) => one.left - other.left)
    .slice(0, PAIRED)
    .map(({ letter }) => letter)
  return dividing
    .flatMap((one, index) => dividing.slice(index + 1).map((two): [string, string] => [one, two]))
    .filter((letters) => everyday.some((word) => letters.every((one) => word.includes(one))))
    .map((letters) => ({ letters, left: left(letters) }))
    .sort((one, other) => one.left - other.left)
    .slice(0, 1)
    .map(({ letters }) => ({
      kind: 'try',
      letters,
      counts: [having(letters[0]), having(letters[1])],
      vowels: letters.every((letter) => VOWELS.includes(letter)),
    }))
}
