import { marked, type MarkedToken, type Tokens } from 'marked'
import { splitPair } from '../pair'
import { textOfHtml } from './html'
import { filled, linesOutside, type Row, type Sheet } from './sheet'

/** `**queso** cheese` needs no sign between the two. */
const BOLD_FIRST = /^(\*\*[^*]+\*\*) +([^\s(:=–—-].*)/
/** A line of a table of contents: nothing but a link to a heading or to another note. */
const CONTENTS_LINK = /^\[[^\]]*\]\((?:#[^)]*|[^):]*\.md)\)\s*$/

/** The items of all lists and the rows of all tables. Headings and prose hold no words. */
export function readMarkdown(text: string): Sheet {
  const frontMatter = /^---\n[^]*?\n---\n/.exec(text)?.[0] ?? ''
  const found: Row[][] = []
  let headings: string[] | undefined
  let line = 1 + breaksIn(frontMatter)
  for (const token of tokensOf(text.slice(frontMatter.length))) {
    if (token.type === 'list') found.push(listRows(token, line))
    else if (token.type === 'paragraph') found.push(paragraphRows(token.text, line))
    else if (token.type === 'table') {
      const names = token.header.map((cell) => plain(cell.text))
      headings ??= names
      // A later table may have the same columns in another order.
      const order = headings.map((name) => names.indexOf(name))
      const moved = new Set(order).size === names.length && !order.includes(-1)
      const rowOf = (cells: Tokens.TableCell[], index: number): Row => ({
        cells: cells.map((_, at) => plain(cells[moved ? order[at]! : at]?.text ?? '')),
        line: line + 2 + index,
      })
      found.push(token.rows.map(rowOf))
    }
    line += breaksIn(token.raw)
  }
  const rows = found.flat().filter((row) => filled(row).length > 0)
  const paired = rows.some((row) => filled(row).length > 1)
  // A meaning may stand on the line below its word.
  const meanings = new Set(rows.map(({ cells, line = 0 }) => `${line + 1} ${cells[1]}`))
  const frame = linesOutside(text, rows).filter(
    ({ cells: [item = ''], line }) => !meanings.has(`${line} ${item.slice(2)}`),
  )
  return { rows, layout: paired ? 'columns' : 'lines', headings: headings ?? [], frame }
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
    if (CONTENTS_LINK.test(firstLineOf(item))) return []
    const cells = cellsOf(firstLineOf(item))
    const inner = item.tokens.find((token): token is Tokens.List => token.type === 'list')
    if (!inner || cells.length > 1) return [{ cells, line }]
    const below = listRows(inner, line + 1)
    const meaning = below.length === 1 ? (below[0]?.cells ?? []) : []
    return meaning.length === 1 ? [{ cells: [...cells, ...meaning], line }] : below
  })
}

/** A paragraph counts if it has several lines and each is a pair or one word. */
function paragraphRows(paragraph: string, line: number): Row[] {
  const rows = paragraph.split('\n').map((text, at) => ({ cells: cellsOf(text), line: line + at }))
  const isEntry = ({ cells }: Row): boolean => cells.length > 1 || /^\p{L}+$/u.test(cells[0] ?? '')
  return rows.length > 1 && rows.every(isEntry) ? rows : []
}

function firstLineOf(item: Tokens.ListItem): string {
  return item.text.split('\n', 1)[0] ?? ''
}

function cellsOf(markdown: string): string[] {
  const pair = splitPair(plain(markdown))
  const bold = pair.length === 1 && BOLD_FIRST.exec(markdown)
  return bold ? bold.slice(1).map(plain) : pair.map((cell) => cell.trim())
}

function plain(markdown: string): string {
  const marks = /[*_`[<&~\\]/.test(markdown)
  return marks ? textOfHtml(marked.parseInline(markdown, { async: false })) : markdown
}

function breaksIn(text: string): number {
  return text.split('\n').length - 1
}
