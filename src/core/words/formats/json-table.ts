import { mayBeHeading, roleOf } from '../finding/headings'
import type { Row, Sheet } from './sheet'

const MAX_DEPTH = 30
const MAX_FIELDS = 30
/** Parts that describe a file, and hold none of its words. */
const ABOUT = /^(?:tags|keywords|authors?|sources?|credits|languages|meta(?:data)?|info)$/i
/** The columns of what has no name in the file: bare words or keys, and their values. */
const [BARE, VALUE] = ['#0', '#1']

const headsWords = (name: string): boolean => roleOf(name) === 'words'
const headsMeanings = (name: string): boolean => roleOf(name) === 'meanings'

type Fields = [name: string, text: string][]

/** The brackets keep `null` and `true` from passing as words. */
export function textOfItem(item: unknown): string {
  if (typeof item === 'string') return item.trim()
  if (Array.isArray(item)) return '[…]'
  return isObject(item) ? '{…}' : `<${String(item)}>`
}

/** Gathers the texts of any JSON in one table. Fields of the same name share a column. */
export function tableOfJson(data: unknown): Sheet {
  const records = gather(data, BARE, 0)
  const names = [...new Set(records.flatMap((fields) => fields.map(([name]) => name)))]
  const columns = names.slice(0, MAX_FIELDS)
  const rows = records.flatMap((fields): Row[] => {
    const cells = columns.map((column) => fields.find(([name]) => name === column)?.[1] ?? '')
    return cells.some(Boolean) ? [{ cells }] : []
  })
  const headings = columns.map((name) => name.replace(/^#\d+$/, ''))
  return { rows, headings, layout: columns.length > 1 ? 'columns' : 'words' }
}

function gather(value: unknown, column: string, depth: number): Fields[] {
  if (depth > MAX_DEPTH) return []
  if (Array.isArray(value)) {
    if (isGrid(value))
      return value.map((row) => row.map((cell, at) => [`#${at}`, textOfItem(cell)]))
    return value.flatMap((item: unknown): Fields[] => {
      if (Array.isArray(item)) return gather(item, column, depth + 1)
      return isObject(item) ? recordsOf(item, [], depth) : [[[column, textOfItem(item)]]]
    })
  }
  if (!isObject(value)) return []
  const parts = Object.entries(value)
  // A dictionary: each key is a word, with its meaning, its count or its record.
  if (parts.length > 1 && parts.every(([, part]) => typeof part !== 'object')) {
    return parts.map(([key, part]) => [
      [BARE, key],
      [VALUE, typeof part === 'string' ? part.trim() : ''],
    ])
  }
  return parts.flatMap(([key, part]) => {
    if (ABOUT.test(key)) return []
    const isRecord = isObject(part) && namesFields(Object.keys(part))
    if (isRecord) return recordsOf(part, [[BARE, key]], depth)
    return gather(part, headsWords(key) ? key : column, depth + 1)
  })
}

/** One row of an object's texts, and the rows of whatever lists it holds. */
function recordsOf(record: object, known: Fields, depth: number): Fields[] {
  const fields = [...known]
  const inner: Fields[][] = []
  const add = ([name, part]: [string, unknown]): void => {
    if (typeof part === 'string') fields.push([name, part.trim()])
    else if (headsMeanings(name) && isTexts(part)) fields.push([name, part.join('; ')])
    else if (!ABOUT.test(name)) inner.push(gather(part, name, depth + 1))
  }
  for (const [name, part] of Object.entries(record) as [string, unknown][]) {
    // `"translation": { "en": "rain" }` belongs to this row.
    if (isObject(part) && !headsWords(name) && isTexts(Object.values(part))) {
      for (const [key, text] of Object.entries(part)) add([`${name} ${key}`, text])
    } else add([name, part])
  }
  return [fields, ...inner.flat()]
}

function namesFields(keys: string[]): boolean {
  const named = keys.some((key) => headsWords(key) || headsMeanings(key))
  return named || (keys.length > 1 && keys.every(mayBeHeading))
}

/** `[["chat", "cat"], ["chien", "dog"]]`. Longer arrays are groups of words. */
function isGrid(items: unknown[]): items is unknown[][] {
  const width = Array.isArray(items[0]) ? items[0].length : 0
  const fits = (row: unknown): boolean =>
    Array.isArray(row) && row.length === width && row.every((cell) => typeof cell !== 'object')
  return width > 1 && (width === 2 || items.length > width) && items.every(fits)
}

function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string')
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
