import { fail, ok, type Result } from '../../basics/result'
import { readHunspell } from './hunspell'
import { readJson, type JsonFault } from './json'
import { OWN_HEADING, readPlainText } from './plain-text'
import type { Sheet } from './sheet'

export type ListFault = JsonFault | { fault: 'document' }

const ANKI_HEADER = /^#(?:separator|html|columns|(?:guid|notetype|deck|tags)(?: column)?):/i
/** Older exports have no header, but tabs and Anki's markup. */
const ANKI_MARKUP = /\{\{c\d[\d,]*::|\[sound:|&nbsp;|<(?:b|i|u|br|div|span|img)[ />]/
/** `[Unit 3]` is the title of a text file, not an array. */
const JSON_START = /^\s*(?:\{|\[\s*["[\]{])/
const DOCUMENT_START = /^\s*(?:\{\\rtf|<[?!]?[a-z])/i
const WEB_PAGE = /^\s*<(?:[?!]|html)/i
/** The rule under a table's header, or an item that starts in bold. */
const MARKDOWN = /^\|? *:?-{2,}:? *\||^[-*+] \*\*/m
const HUNSPELL = /^\d+\n(?:.*\n){0,9}\p{L}+\/[A-Z\d]/u
const SAMPLE = 20_000

/** Reads a word list in any form of text. The content decides which; the file's name settles doubts. */
export async function readText(
  whole: string,
  fileName: string,
  language: string,
  separator?: string,
): Promise<Result<Sheet, ListFault>> {
  const text = whole.replace(/\r\n?/g, '\n')
  const start = text.slice(0, SAMPLE)
  const ending = /\.(\w+)$/.exec(fileName)?.[1]?.toLowerCase() ?? ''
  const json = ending === 'json' ? text.trim() !== '' : JSON_START.test(text)
  const plain = (): Result<Sheet, never> =>
    ok(readPlainText(text, ['csv', 'tsv'].includes(ending), language, separator))
  if (OWN_HEADING.test(start)) return plain()
  if (isAnki(start, json)) return ok((await import('./anki')).readAnki(text))
  const markdown = ['md', 'markdown'].includes(ending)
  if (!markdown && DOCUMENT_START.test(text)) return fail({ fault: 'document' })
  if (json) return readJson(text)
  if (ending === 'dic' || HUNSPELL.test(start)) return ok(readHunspell(text))
  if (markdown || MARKDOWN.test(start)) {
    const sheet = (await import('./markdown')).readMarkdown(text)
    if (sheet.rows.length > 0) return ok(sheet)
  }
  return plain()
}

function isAnki(start: string, json: boolean): boolean {
  if (ANKI_HEADER.test(start) || /^"?\{\{c\d[\d,]*::/.test(start)) return true
  return !json && start.includes('\t') && ANKI_MARKUP.test(start) && !WEB_PAGE.test(start)
}
