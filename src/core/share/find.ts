import { fail, ok, type Result } from '../basics/result'
import { mayHoldCode, plainText, PREFIX } from './prefix'
import { GROUP, isIntact, statedLength } from './symbols'

export type FindFault = 'noCode' | 'cut' | 'mistyped' | 'several' | 'tooLong'

export const MAX_TEXT_LENGTH = 100_000

/** Room for the longest code, of 36 groups, and for the gaps in it. */
const REACH = 300
const START = new RegExp(`${[...PREFIX].join('\\s*')}(?!ISE)`, 'g')
/** Where a line breaks inside a group, a document adds a hyphen, and raw mail an equals sign. */
const SYMBOLS = `((?:[0-9A-Z](?:[-=]\\n)?\\s*){${GROUP - 1}}[0-9A-Z])`
const DASHED_GROUP = new RegExp(
  `((?:=\\n)?\\s*-(?:[\\s-]|=\\n)*|[^\\S\\n]*\\n\\s*)${SYMBOLS}(?![0-9A-Z])`,
  'gy',
)
const BARE_GROUP = new RegExp(`\\s*${SYMBOLS}`, 'gy')

/** Finds the one code in a message, and gives its symbols once they have passed the checksum. */
export function findCode(message: string): Result<string, FindFault> {
  if (message.length > MAX_TEXT_LENGTH) return fail('tooLong')
  // Mail programs start each quoted line with ">".
  const text = plainText(message).replace(/[\n\r\u2028\u2029][> ]*/g, '\n')
  const starts = [...text.matchAll(START)]
  const tails = starts.map((start, index) => {
    const from = start.index + start[0].length
    return text.slice(from, Math.min(from + REACH, starts[index + 1]?.index ?? Infinity))
  })
  const intact = tails.flatMap((tail) => {
    const readings = [...dashedReadings(tail), ...bareReadings(tail)]
    return readings.find((symbols) => !isCut(symbols) && isIntact(symbols)) ?? []
  })
  const [code, other] = new Set(intact)
  if (code) return other ? fail('several') : ok(code)
  if (!mayHoldCode(message) && !/PINW\W*$/.test(text)) return fail('noCode')
  if (tails.length === 0) return fail('mistyped')
  return fail(tails.every(isShort) ? 'cut' : 'mistyped')
}

/**
 * The symbols up to the end of each group. The dashes must be where they belong, so the words after
 * a cut code cannot stand in for what it lacks. A line break may take the place of one dash.
 */
function* dashedReadings(tail: string): Generator<string> {
  let symbols = ''
  let missingDashes = 0
  for (const [, gap = '', group = ''] of tail.matchAll(DASHED_GROUP)) {
    if (!gap.includes('-') && ++missingDashes > 1) return
    symbols += group.replace(/[\s=-]/g, '')
    yield symbols
  }
}

/** The same for a code that was typed with no dashes at all. */
function* bareReadings(tail: string): Generator<string> {
  let symbols = ''
  for (const match of tail.matchAll(BARE_GROUP)) {
    symbols += match[0].replace(/[\s=-]/g, '')
    if (!/[0-9A-Z]/.test(tail.charAt(match.index + match[0].length))) yield symbols
  }
}

function isShort(tail: string): boolean {
  const run = /^(?:[0-9A-Z]|\s*-\s*)*/.exec(tail)?.[0] ?? ''
  return isCut(run.replace(/[\s-]/g, ''))
}

function isCut(symbols: string): boolean {
  return symbols.length < statedLength(symbols)
}
