import type { Translator } from '../../../../core/text/translator'
import { describeControl, listed, nameOf } from './controls'

/** A paragraph, a heading, a table's row, a picture or a control: one step of reading on. */
export interface Passage {
  element: Element
  text: string
  isControl: boolean
}

const CONTROLS = 'button, a[href], input, select, textarea, summary, [role^=menuitem], [role=tab]'
const PICTURES = 'img, [role=img], li[aria-label], [role=listitem][aria-label]'
const BLOCKS =
  'p, h1, h2, h3, h4, li, dt, pre, div, section, header, footer, legend, caption, figcaption'

function isExposed(element: Element): boolean {
  if (element.ariaHidden === 'true') return false
  // An element with `display: contents` has no box, though its children are shown.
  return element.checkVisibility() || getComputedStyle(element).display === 'contents'
}

function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** In a wide table each cell follows the heading of its column, since the ear cannot look up. */
function readRow(row: HTMLTableRowElement, t: Translator): string {
  const headings = row.cells.length > 2 ? row.closest('table')?.tHead?.rows[0]?.cells : undefined
  const read = (cell: Element): string => listed(...passagesOf(cell, t).map(({ text }) => text))
  const cells = [...row.cells].map((cell, column) => {
    const heading = cell.localName === 'td' && headings?.[column] ? read(headings[column]) : ''
    const value = read(cell)
    return heading && value ? t('access.cell', { heading, value }) : value
  })
  return listed(...cells)
}

/** All that a screen reader would find in `root`, in reading order. */
export function passagesOf(root: Element, t: Translator): Passage[] {
  const passages: Passage[] = []
  let open: Passage | null = null

  const add = (element: Element, text: string, isControl = false): Passage => {
    const passage = { element, text, isControl }
    passages.push(passage)
    open = null
    return passage
  }

  const visit = (node: Node, parent: Element): void => {
    if (node instanceof Text) (open ??= add(parent, '')).text += node.data
    if (!(node instanceof Element) || !isExposed(node)) return

    if (node.matches(CONTROLS)) add(node, describeControl(node, t), true)
    else if (node instanceof HTMLLabelElement && node.control) {
      if (node.contains(node.control)) visit(node.control, node)
    } else if (node.matches(PICTURES)) add(node, nameOf(node))
    else if (node instanceof HTMLTableRowElement) add(node, readRow(node, t))
    else if (node.localName !== 'thead') {
      const isBlock = node.matches(BLOCKS)
      const gap = getComputedStyle(node).display === 'inline' ? '' : ' '
      if (isBlock) open = null
      if (open) open.text += gap
      for (const child of node.childNodes) visit(child, node)
      if (open) open.text += gap
      // A term runs on into its definition.
      if (isBlock && node.localName !== 'dt') open = null
    }
  }

  for (const child of root.childNodes) visit(child, root)
  return passages
    .map((passage) => ({ ...passage, text: tidy(passage.text) }))
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text))
}
