import { compile } from 'html-to-text'

const convert = compile({
  wordwrap: false,
  limits: { maxDepth: 50, ellipsis: '' },
  selectors: [
    { selector: 'a', format: 'inline' },
    ...['img', 'hr', 'rt'].map((selector) => ({ selector, format: 'skip' })),
    ...['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'ul', 'ol', 'li'].map((selector) => ({
      selector,
      format: 'block',
    })),
  ],
})

/** The text that a piece of HTML shows. */
export function textOfHtml(html: string): string {
  return (/[<&]/.test(html) ? convert(html) : html).trim()
}
