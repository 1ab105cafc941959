import { mayBeHeading, roleOf } from '../finding/headings'
import { MAX_COLUMNS, textOf, type Sheet } from './sheet'

const MAX_DEPTH = 30
/** Parts that describe a file, and hold none of its words. */
const ABOUT = /^(?:tags|keywords|authors?|sources?|credits|languages|meta(?:data)?|info)$/i
/** The columns of what has no name in the file: bare words or keys, and their values. */
const [BARE, VALUE] = ['#0', '#1']

type Fields = (readonly [name: string, text: string])[]

/** The brackets keep `null` and `true` from passing as words. */
export function textOfItem(item: unknown): string {
  if (typeof item === 'string') return item.trim()
  if (Array.isArray(item)) return '[…]'
  return isObject(item) ? '{…}' : `<${String(item)}>`
}

/** Gathers the texts of any JSON in one table. Fields of the same name share a column. */
export function tableOfJson(data: unknown): Sheet {
  const records = gather(data, BARE, 0).map((fields) => new Map(fields))
  const columns = [...new Set(records.flatMap((one) => [...one.keys()]))].slice(0, MAX_COLUMNS)
  const rows = records.map((one) => ({ cells: columns.map((name) => one.get(name) ?? '') }))
  const headings = columns.map((name) => name.replace(/^#\d+$/, ''))
  return { rows: rows.filter(textOf), headings, layout: columns.length > 1 ? 'columns' : 'words' }
}

function gather(value: unknown, column: string, depth: number): Fields[] {
  if (depth > MAX_DEPTH || typeof value !== 'object' || !value || ABOUT.test(column)) return []
  if (isGrid(value)) return value.map((row) => row.map((cell, at) => [`#${at}`, textOfItem(cell)]))
  if (Array.isArray(value)) {
    return value.flatMap((item: unknown): Fields[] => {
      if (Array.isArray(item)) return gather(item, column, depth + 1)
      return isObject(item) ? recordsOf(item, [], depth) : [[[column, textOfItem(item)]]]
    })
  }
  const parts = Object.entries(value as Record<string, unknown>)
  // A dictionary: each key is a word, with its meaning, its count or its record.
  const flat = parts.length > 1 && parts.every(([, part]) => typeof part !== 'object')
  return parts.flatMap(([key, part]) => {
    if (flat) return recordsOf({ [VALUE]: part }, [[BARE, key]], depth)
    if (ABOUT.test(key)) return []
    if (isObject(part) && isRecord(Object.keys(part))) return recordsOf(part, [[BARE, key]], depth)
    return gather(part, roleOf(key) === 'words' ? key : column, depth + 1)
  })
}

/** One row of an object's texts, and the rows of whatever lists it holds. */
function recordsOf(record: object, known: Fields, depth: number): Fields[] {
  // `"translation": { "en": "rain" }` belongs to this row.
  const parts = Object.entries(record).flatMap(([name, part]): [string, unknown][] =>
    isObject(part) && roleOf(name) !== 'words' && isTexts(Object.values(part))
      ? Object.entries(part).map(([key, text]) => [`${name} ${key}`, text])
      : [[name, roleOf(name) === 'meanings' && isTexts(part) ? part.join('; ') : part]],
  )
  const texts = parts.filter(([, part]) => typeof part === 'string')
  const inner = parts.flatMap(([name, part]) => gather(part, name, depth + 1))
  return [[...known, ...texts.map(([name, text]) => [name, textOfItem(text)] as const)], ...inner]
}

function isRecord(keys: string[]): boolean {
  const named = keys.some((key) => ['words', 'meanings'].includes(roleOf(key) ?? ''))
  return named || (keys.length > 1 && keys.every(mayBeHeading))
}

/** `[["chat", "cat"], ["chien", "dog"]]`. Longer arrays are groups of words. */
function isGrid(items: object): items is unknown[][] {
  if (!Array.isArray(items) || !Array.isArray(items[0])) return false
  const width = items[0].length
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
