import { fail, ok, type Result } from '../../basics/result'
import { readHunspell } from './hunspell'
import { readJson, type JsonFault } from './json'
import { OWN_HEADING, readPlainText } from './plain-text'
import type { Sheet } from './sheet'

export type ListFault = JsonFault | { fault: 'document' }

const ANKI_START =
  /^#(?:separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):|^"?\{\{c\d/i
/** Older exports have no header, but tabs and Anki's markup. */
const ANKI_MARKUP = /\{\{c\d[\d,]*::|\[sound:|&nbsp;|<(?:b|i|u|br|div|span|img)[ />]/
/** `[Unit 3]` is a title, not an array. `words = [` is a program, and is refused as broken. */
const JSON_START = /^\s*(?:\{|\[\s*["[\]{]|[\w ]+= *[[{]\n)/
const DOCUMENT_START = /^\s*(?:\{\\rtf|<[?!]?[a-z])/i
const WEB_PAGE = /^\s*<(?:[?!]|html)/i
/** The rule under a table's header, or an item that starts in bold. */
const MARKDOWN = /^\|? *:?-{2,}:? *\||^[-*+] \*\*/m
const HUNSPELL = /^\d+\n(?:.*\n){0,9}\p{L}+\/[A-Z\d]/u
/** The fields above a note, which are read as comments. */
const FRONT_MATTER = /^---\n[^]*?\n---(?=\n)/
const SAMPLE = 20_000

/** Reads a word list in any form of text. The content decides which; the file's name settles doubts. */
export async function readText(
  whole: string,
  fileName: string,
  language: string,
  separator?: string,
): Promise<Result<Sheet, ListFault>> {
  const ending = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? ''
  const markdown = ['md', 'markdown'].includes(ending)
  let text = whole.replace(/\r\n?/g, '\n')
  if (markdown) text = text.replace(FRONT_MATTER, (fields) => fields.replace(/^/gm, '# '))
  const start = text.slice(0, SAMPLE)
  const json = ending === 'json' ? text.trim() !== '' : JSON_START.test(text)
  if (OWN_HEADING.test(start)) return ok(readPlainText(text, true, language, separator))
  const marked = !json && start.includes('\t') && ANKI_MARKUP.test(start) && !WEB_PAGE.test(start)
  if (marked || ANKI_START.test(start)) return ok((await import('./anki')).readAnki(text))
  if (!markdown && DOCUMENT_START.test(text)) return fail({ fault: 'document' })
  if (json) return readJson(text)
  if (ending === 'dic' || HUNSPELL.test(start)) return ok(readHunspell(text))
  if (markdown || MARKDOWN.test(start)) {
    const sheet = (await import('./markdown')).readMarkdown(text)
    if (sheet.rows.length > 0) return ok(sheet)
  }
  return ok(readPlainText(text, ['csv', 'tsv'].includes(ending), language, separator))
}
