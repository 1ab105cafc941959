import { fail, ok, type Result } from '../result'
import { readJson, type JsonFault } from './read-json'
import { readText } from './read-text'
import type { Source, TableChoice } from './source'

export type ListFault = JsonFault | { fault: 'document' }

/** `[Unit 3]` is the title of a text file, not an array. */
const JSON_START = /^\s*(?:\{|\[\s*["[\]{])/
const DOCUMENT_START = /^\s*(?:\{\\rtf|<[?!]?[a-z])/i

/** Reads a word list in any form. The content decides which; the file's name settles doubts. */
export function readList(
  text: string,
  fileName: string,
  choice?: TableChoice,
): Result<Source, ListFault> {
  if (DOCUMENT_START.test(text)) return fail({ fault: 'document' })
  const saysJson = /\.json$/i.test(fileName) && text.trim() !== ''
  if (saysJson || JSON_START.test(text)) return readJson(text)
  return ok(readText(text, /\.[ct]sv$/i.test(fileName), choice))
}
