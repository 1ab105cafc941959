import { scoreFields, type Code, type Pin } from '../game/clue'
import { withoutAccent } from '../game/practice'
import type { Random } from '../game/random'
import { clueOf, hideAnswer } from '../words/clue'
import { lettersOf, spellingOf, type Spelling } from '../words/entry'
import { byLength, type NewList } from '../words/own-list'
import { spell } from '../words/spelling'
import { hidesUnfit } from '../words/unfit'
import { MAX_TASKS, type WordSheet, type WordTask } from './sheet'

/** A word without a meaning has only its rows to go by. */
const ROWS = { withMeaning: 3, without: 4 }
/** How many guesses are weighed for a word's rows, and against how many of its list. */
const TRIED = 120
const MAX_RIVALS = 40
/** So many tiles fit side by side. */
const LONGEST_ROW = 12
const GAP = '…'

/** The pins of a row on paper, which pay no heed to accents. */
export function pinsOf(word: Code, guess: Code): (Pin | null)[] {
  return scoreFields(plain(word), plain(guess)).fields
}

function plain(letters: Code): Code {
  return letters.replace(/[^A-Zẞ]/gu, withoutAccent)
}

/**
 * `shipped` are everyday words of the list's language as they are written, and none if Pinwise does
 * not have it. A longer list gives `count` of its words.
 */
export function makeWordSheet(
  { name, language, entries }: NewList,
  shipped: readonly string[],
  random: Random,
  count = MAX_TASKS,
): WordSheet {
  // In the list's own order, which may be the alphabet's, one answer would give the next away.
  const chosen = shuffled(entries, random)
    .slice(0, count)
    .flatMap((entry) => {
      const spelling = spellingOf(entry.written, language)
      return spelling.ok ? { ...entry, ...spelling.value } : []
    })
  const words = chosen.map(({ letters }) => plain(letters))
  const others = shipped.map((word) => lettersOf(word, language))
  const outside = new Map(byLength(others).map((group) => [group.length, group.words]))
  const hide = (text: string): string =>
    text.replace(/[\p{L}\p{M}]+/gu, (found) =>
      words.includes(plain(lettersOf(found, language))) ? GAP : found,
    )
  const isFit = (letters: Code): boolean => !hidesUnfit(spell(letters, language), language)
  const isUsable = (row: Code[]): boolean => {
    const letters = plain(row.join(''))
    // Two letters turn up in any word.
    const holds = (word: Code): boolean => word.length > 2 && letters.includes(word)
    return row.length > 0 && !words.some(holds) && (row.length === 1 || isFit(row.join('')))
  }

  const tasks = chosen.map(({ written, meaning: whole = '', letters, parts }): WordTask => {
    const clue = hide(clueOf(whole, written, language) ?? '')
    const meaning = /[\p{L}\p{N}\p{So}]/u.test(clue) ? clue : undefined
    const single = parts.filter(({ asked }) => asked).length === 1 && letters.length <= LONGEST_ROW
    const guesses = Array.from({ length: single ? TRIED : 0 }, () =>
      drawRow(letters.length, outside, random),
    )
    const rivals = words.filter((one) => one !== plain(letters) && one.length === letters.length)
    const rows = chooseRows(
      letters,
      guesses.filter(isUsable),
      rivals.slice(0, MAX_RIVALS),
      meaning ? ROWS.withMeaning : ROWS.without,
    )
    const mixes = Array.from({ length: rows.length > 0 ? 0 : TRIED }, () =>
      shuffled([...letters], random).join(''),
    )
    const mixed = mixes.find((mix) => !words.includes(plain(mix)) && isFit(mix))
    return { written, letters, parts: frameOf(parts, written, language), meaning, rows, mixed }
  })
  return { title: hide(name), tasks }
}

/** What is asked as capitals. What stands around it may hold a form of it: `das Haus, die Häuser`. */
function frameOf(parts: Spelling['parts'], written: string, language: string): Spelling['parts'] {
  return parts.map(({ text, asked }) => ({
    text: asked ? lettersOf(text, language) : hideAnswer(text, written, language),
    asked,
  }))
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random(2 ** 30) }))
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item)
}

/** Empty if no words fill the row. */
function drawRow(length: number, outside: Map<number, Code[]>, random: Random): Code[] {
  const firsts = [...outside.keys()].filter((first) => outside.has(length - first))
  if (!outside.has(length) && firsts.length === 0) return []
  const first = outside.has(length) ? length : firsts[random(firsts.length)]!
  return [first, length - first].flatMap((part) => {
    const words = outside.get(part)
    return words ? words[random(words.length)]! : []
  })
}

/** Each row tells the word from most of its rivals, and shows most that is new, short of spelling it. */
function chooseRows(asked: Code, guesses: Code[][], rivals: Code[], count: number): Code[][] {
  const word = plain(asked)
  const chosen: Code[][] = []
  while (chosen.length < count) {
    const weighed = guesses.flatMap((row) => {
      const codes = [...chosen, row].map((parts) => plain(parts.join('')))
      const guess = row.join('')
      const placed = [...word].filter((letter, at) => codes.some((code) => code[at] === letter))
      const found = [...word].filter((letter) => codes.some((code) => code.includes(letter)))
      if (new Set(codes).size < codes.length || placed.length > (word.length * 2) / 3) return []
      const pins = pinsOf(word, guess).join()
      const left = rivals.filter((rival) => pinsOf(rival, guess).join() === pins)
      return { row, left, shown: 2 * found.length + placed.length }
    })
    const [best] = weighed.sort((a, b) => a.left.length - b.left.length || b.shown - a.shown)
    if (!best) break
    chosen.push(best.row)
    rivals = best.left
  }
  return chosen
}
