import { scoreFields, type Code } from '../game/clue'
import type { Random } from '../game/random'
import { byLength, detailsOf, type OwnList } from '../words/own-list'
import { spell } from '../words/spelling'
import { hidesUnfit } from '../words/unfit'
import { MAX_TASKS, type WordSheet, type WordTask } from './sheet'

/** A word without a meaning has only its rows to go by. */
const ROWS = { withMeaning: 3, without: 4 }
/** How many guesses are weighed for a word's rows, and against how many of its list. */
const TRIED = 120
const MAX_RIVALS = 40
const GAP = '…'

/** `shipped` are everyday words of the list's language. A long list gives `MAX_TASKS` of its words. */
export function makeWordSheet(list: OwnList, shipped: readonly Code[], random: Random): WordSheet {
  // In the list's own order, which is the alphabet's, one answer would give the next away.
  const words = shuffled(list.words, random).slice(0, MAX_TASKS)
  const details = detailsOf(list)
  const listed = new Set(list.words)
  const others = byLength(shipped.filter((word) => !listed.has(word)))
  const outside = new Map(others.map((group) => [group.length, group.words]))
  const hide = (text: string, own?: Code): string =>
    text.replace(/[\p{L}\p{M}]+/gu, (found) => {
      const spelled = spell(found, list.language)
      return words.includes(spelled) || (own && spelled.includes(own)) ? GAP : found
    })

  const isUsable = (row: Code[]): boolean => {
    const letters = row.join('')
    if (row.length > 1 && hidesUnfit(letters, list.language)) return false
    return row.length > 0 && !words.some((one) => letters.includes(one))
  }

  const tasks = words.map((word): WordTask => {
    const { written, meaning: whole = '' } = details[word] ?? {}
    const meaning = /[\p{L}\p{N}\p{So}]/u.test(hide(whole, word)) ? hide(whole, word) : undefined
    const guesses = Array.from({ length: TRIED }, () => drawRow(word.length, outside, random))
    const rivals = words.filter((other) => other !== word && other.length === word.length)
    const rows = chooseRows(
      word,
      guesses.filter(isUsable),
      rivals.slice(0, MAX_RIVALS),
      meaning ? ROWS.withMeaning : ROWS.without,
    )
    return { word, written, meaning, rows }
  })
  return { title: hide(list.name), tasks }
}

function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random(2 ** 30) }))
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item)
}

/** Empty if the list has taken all the words that could fill the row. */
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
function chooseRows(word: Code, guesses: Code[][], rivals: Code[], count: number): Code[][] {
  const pinsOf = (secret: Code, guess: Code): string => scoreFields(secret, guess).fields.join()
  const chosen: Code[][] = []
  while (chosen.length < count) {
    const weighed = guesses.flatMap((row) => {
      const codes = [...chosen, row].map((parts) => parts.join(''))
      const guess = row.join('')
      const placed = [...word].filter((letter, at) => codes.some((code) => code[at] === letter))
      const found = [...word].filter((letter) => codes.some((code) => code.includes(letter)))
      if (new Set(codes).size < codes.length || placed.length > (word.length * 2) / 3) return []
      const pins = pinsOf(word, guess)
      const left = rivals.filter((rival) => pinsOf(rival, guess) === pins)
      return { row, left, shown: 2 * found.length + placed.length }
    })
    const [best] = weighed.sort((a, b) => a.left.length - b.left.length || b.shown - a.shown)
    if (!best) break
    chosen.push(best.row)
    rivals = best.left
  }
  return chosen
}
