import { nameKey } from '../basics/players'
import { entryKey, type ListEntry } from '../words/entry'
import { misspellingIn, RIGHT, type Marks } from './marks'

/** Counts of words. */
export interface Tally {
  total: number
  done: number
  /** Right first time when the pupil first met them, and when they last came up. */
  right: number
  known: number
}

export interface Pupil extends Tally {
  /** Numbered if two have the same, and then the same in every list. */
  name: string
  /** Some answers are from version 1, and do not say what was typed. */
  older: boolean
  /** The latest first. */
  files: PlacedFile[]
  /** By `WordRow.index`. */
  first: Uint8Array
  latest: Uint8Array
}

interface PlacedFile extends Marks {
  /** For each of the list's words, its place in this file's entries, or -1. */
  places: Int32Array
}

export interface WordRow extends ListEntry {
  index: number
  played: number
  right: number
}

/** Pupils against the words of one list. */
export interface ClassTable {
  name: string
  language: string
  pupils: Pupil[]
  /** The hardest first. */
  words: WordRow[]
}

export interface PupilTotals extends Tally {
  name: string
  older: boolean
  /** For each table; nothing where the pupil has handed in no file. */
  lists: (Pupil | undefined)[]
}

/** One table for each list, in the order in which they were handed in. */
export function classTables(all: readonly Marks[], language: string): ClassTable[] {
  const { compare } = new Intl.Collator(language, { numeric: true })
  const files = all.toSorted((a, b) => Date.parse(a.saved) - Date.parse(b.saved))
  const personOf = personsOf(files)
  const lists = [...Map.groupBy(files, ({ id }) => id).values()].map((list) =>
    tableOf(list, personOf),
  )
  // Until here, a pupil's name is what tells them from all others.
  const persons = new Map(lists.flatMap(({ pupils }) => pupils.map((one) => [one.name, one])))
  const names = new Map<string, string>()
  const namesakes = new Map<string, number>()
  for (const [person, { files }] of [...persons].sort(([a], [b]) => compare(a, b))) {
    const { name } = files[0]!.pupil
    const nth = (namesakes.get(nameKey(name)) ?? 0) + 1
    namesakes.set(nameKey(name), nth)
    names.set(person, nth > 1 ? `${name} (${nth})` : name)
  }
  for (const { pupils } of lists) {
    for (const pupil of pupils) pupil.name = names.get(pupil.name)!
    pupils.sort((a, b) => compare(a.name, b.name))
  }
  return lists
}

/** An older file has no random id. It goes with the newer ones of its name, if those are one pupil's. */
function personsOf(files: Marks[]): (file: Marks) => string {
  const newer = Map.groupBy(
    files.filter(({ older }) => !older),
    ({ pupil }) => nameKey(pupil.name),
  )
  return ({ pupil, older }) => {
    const name = nameKey(pupil.name)
    const ids = new Set(older ? newer.get(name)?.map((file) => file.pupil.id) : [])
    return `${name}\n${ids.size === 1 ? [...ids].join() : pupil.id}`
  }
}

/** `files` are the oldest first. A list may have changed between them, so words are joined by key. */
function tableOf(files: Marks[], personOf: (file: Marks) => string): ClassTable {
  const rows = new Map<string, WordRow>()
  const versions = [...new Set(files.map(({ entries }) => entries))]
  for (const entry of versions.flat()) {
    const key = entryKey(entry.written)
    rows.set(key, { ...entry, index: rows.get(key)?.index ?? rows.size, played: 0, right: 0 })
  }
  const placed = new Map(
    versions.map((entries) => {
      const places = new Int32Array(rows.size).fill(-1)
      entries.forEach(({ written }, at) => (places[rows.get(entryKey(written))!.index] = at))
      return [entries, places]
    }),
  )
  const pupils = [...Map.groupBy(files, personOf)].flatMap(([person, own]) => {
    const found: PlacedFile[][] = []
    for (const file of own.map((one) => ({ ...one, places: placed.get(one.entries)! }))) {
      const earlier = found.find(([last]) => goesOn(last!, file))
      if (earlier) earlier.unshift(file)
      else found.push([file])
    }
    return found.map((files, nth) => pupilOf(`${person}\n${nth}`, files, rows.size))
  })
  const words = [...rows.values()]
  for (const { first } of pupils) {
    for (const word of words) {
      if (first[word.index]) word.played++
      if (first[word.index] === RIGHT) word.right++
    }
  }
  words.sort((a, b) => b.played - b.right - (a.played - a.right) || a.right - b.right)
  const { name, language } = files.at(-1)!
  return { name, language, pupils, words }
}

/**
 * A first answer never changes. Where one has, the files are those of two pupils with one id: in
 * version 1 the name was the id, and a folder may be copied after a pupil has used it.
 */
function goesOn(earlier: PlacedFile, later: PlacedFile): boolean {
  return earlier.places.every((place, word) => {
    const [mark, now = -1] = [earlier.first[place], later.places[word]]
    return !mark || now < 0 || later.first[now] === mark
  })
}

/** For each word, the latest file that has it counts. */
function pupilOf(name: string, files: PlacedFile[], words: number): Pupil {
  const [first, latest] = [new Uint8Array(words), new Uint8Array(words)]
  const tally = { total: 0, done: 0, right: 0, known: 0 }
  for (let word = 0; word < words; word++) {
    const file = files.find(({ places }) => places[word]! >= 0)
    const place = file?.places[word] ?? 0
    first[word] = file?.first[place] ?? 0
    latest[word] = file?.latest[place] ?? 0
    // A word that has left the list since is no longer owed.
    if (file === files[0] || first[word]) tally.total++
    if (first[word]) tally.done++
    if (first[word] === RIGHT) tally.right++
    if (latest[word] === RIGHT) tally.known++
  }
  return { name, older: !!files[0]!.unsaid, files, first, latest, ...tally }
}

/** Empty if the pupil has never had the word wrong, or the file does not say. */
export function misspellingOf({ files }: Pupil, { index }: WordRow): string {
  const file = files.find(({ places }) => places[index]! >= 0)
  return file ? misspellingIn(file, file.places[index]!) : ''
}

/** Whether the pupil first met the word in version 1. */
export function isUnsaid({ files }: Pupil, { index }: WordRow): boolean {
  const file = files.find(({ places }) => places[index]! >= 0)
  return !!file?.unsaid?.[file.places[index]!]
}

/** With how many pupils wrote each, the commonest first. */
export function misspellingsOf({ pupils }: ClassTable, word: WordRow): [string, number][] {
  const counts = new Map<string, number>()
  for (const pupil of pupils) {
    const typed = misspellingOf(pupil, word)
    if (typed) counts.set(typed, (counts.get(typed) ?? 0) + 1)
  }
  return [...counts].sort((a, b) => b[1] - a[1])
}

/** As many as make a sitting. */
const HARDEST = 15

export function hardestWords({ words }: ClassTable): ListEntry[] {
  return words
    .filter(({ played, right }) => right < played)
    .slice(0, HARDEST)
    .map(({ written, meaning }) => ({ written, ...(meaning && { meaning }) }))
}

/** Each pupil over all lists. Those who had least right first time come first. */
export function pupilTotals(tables: ClassTable[]): PupilTotals[] {
  const totals = new Map<string, PupilTotals>()
  for (const [at, { pupils }] of tables.entries()) {
    for (const pupil of pupils) {
      const { name } = pupil
      const sum = totals.get(name) ?? {
        name,
        older: false,
        lists: [],
        total: 0,
        done: 0,
        right: 0,
        known: 0,
      }
      for (const part of ['total', 'done', 'right', 'known'] as const) sum[part] += pupil[part]
      sum.lists[at] = pupil
      totals.set(name, { ...sum, older: sum.older || pupil.older })
    }
  }
  const share = ({ right, done }: Tally): number => right / (done || 1)
  return [...totals.values()].sort((a, b) => share(a) - share(b))
}

/** Fewer than half of their words were right first time. */
export function struggles({ right, done }: Tally): boolean {
  return right * 2 < done
}
