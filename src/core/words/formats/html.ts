import { compile } from 'html-to-text'

/** Far more than a card shows. The parser's time grows with the square of unclosed tags. */
const MAX_HTML = 20_000
const BLOCKS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li']

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 50, ellipsis: '' },
  selectors: [
    { selector: 'a', format: 'inline' },
    ...['img', 'hr', 'rt'].map((selector) => ({ selector, format: 'skip' })),
    ...BLOCKS.map((selector) => ({ selector, format: 'block' })),
  ],
})

/** The text that a piece of HTML shows. */
export function textOfHtml(html: string): string {
  return (/[<&]/.test(html) ? convert(html.slice(0, MAX_HTML)) : html).trim()
}
