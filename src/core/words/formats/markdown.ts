import { marked, type MarkedToken, type Tokens } from 'marked'
import { splitLoosePair, splitPair } from '../pair'
import { textOfHtml } from './html'
import { isWide, linesOutside, most, textOf, type Row, type Sheet } from './sheet'

/** `**queso** cheese` needs no sign between the two. What follows a span of code is a third cell. */
const BOLD_FIRST = /^(\*\*[^*]+\*\*) +(`[^`]+`(?= *(?:$|[_*(]))|[^\s(:=–—-].*) *(.*)/
/** A line of a table of contents: nothing but a link to a heading or to another note. */
const CONTENTS_LINK = /^\[[^\]]*\]\((?:#[^)]*|[^):]*\.md)\)\s*$/

/** The items of all lists and the rows of all tables. Headings and prose hold no words. */
export function readMarkdown(text: string): Sheet {
  const found: Row[][] = []
  let headings: string[] | undefined
  let line = 1
  for (const token of tokensOf(text)) {
    if (token.type === 'list') found.push(listRows(token, line))
    else if (token.type === 'paragraph') found.push(paragraphRows(token.text, line))
    else if (token.type === 'table') {
      const names = token.header.map((cell) => plain(cell.text))
      headings ??= names
      // A later table may have the same columns in another order.
      const order = headings.map((name) => names.indexOf(name))
      const moved = new Set(order).size === names.length && !order.includes(-1)
      for (const [at, row] of token.rows.entries()) {
        const cells = row.map((_, to) => plain(row[moved ? order[to]! : to]!.text))
        found.push([{ cells, line: line + 2 + at }])
      }
    }
    line += breaksIn(token.raw)
  }
  let rows = found.flat().filter(textOf)
  const loose = rows.map((row) => ({ ...row, cells: row.cells.flatMap(splitLoosePair) }))
  if (!most(rows, isWide) && most(loose, isWide)) rows = loose
  const frame = linesOutside(text, found.flat())
  return { rows, layout: rows.some(isWide) ? 'columns' : 'lines', headings: headings ?? [], frame }
}

function tokensOf(markdown: string): MarkedToken[] {
  try {
    return marked.lexer(markdown) as MarkedToken[]
  } catch {
    // Quotes or lists within one another have filled the stack.
    return []
  }
}

/** An item with one item below it is a word and its meaning; with more, it is their heading. */
function listRows(list: Tokens.List, firstLine: number): Row[] {
  let next = firstLine
  return list.items.flatMap((item) => {
    const line = next
    next += breaksIn(item.raw)
    const [text = ''] = item.text.split('\n', 1)
    if (CONTENTS_LINK.test(text)) return []
    const cells = cellsOf(text)
    const inner = item.tokens.find((token): token is Tokens.List => token.type === 'list')
    if (!inner || cells.length > 1) return [{ cells, line }]
    const below = listRows(inner, line + 1)
    if (below.length !== 1 || below.some(isWide)) return below
    const emptied = { ...below[0], cells: [] }
    return [{ cells: [...cells, textOf(below[0])], line }, emptied]
  })
}

/** A paragraph counts if it has several lines and each is a pair or one word. */
function paragraphRows(paragraph: string, line: number): Row[] {
  const rows = paragraph.split('\n').map((text, at) => ({ cells: cellsOf(text), line: line + at }))
  const isEntry = ({ cells }: Row): boolean => cells.length > 1 || /^\p{L}+$/u.test(cells[0] ?? '')
  return rows.length > 1 && rows.every(isEntry) ? rows : []
}

function cellsOf(markdown: string): string[] {
  // A dash within bold, italics or code divides nothing.
  const signed = splitPair(markdown.replace(/(\*\*|[*_`]).+?\1/g, 'x')).length > 1
  const bold = !signed && BOLD_FIRST.exec(markdown)
  return bold ? bold.slice(1).map(plain) : splitPair(plain(markdown)).map((cell) => cell.trim())
}

function plain(markdown: string): string {
  const marks = /[*_`[<&~\\]/.test(markdown)
  return marks ? textOfHtml(marked.parseInline(markdown, { async: false })) : markdown
}

function breaksIn(text: string): number {
  return text.split('\n').length - 1
}
