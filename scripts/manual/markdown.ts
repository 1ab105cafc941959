import Slugger from 'github-slugger'
import { Marked, Renderer } from 'marked'

/** A page of the manual. Its path starts at its language's folder. */
export interface Page {
  path: string
  title: string
  body: string
}

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
}

/** The name of the page that a Markdown file becomes. */
export function htmlPath(path: string): string {
  return path.replace(/(^|\/)README\.md$/, '$1index.html').replace(/\.md$/, '.html')
}

/** The anchors of a rendered page's headings, in their order. */
export function anchorsOf({ body }: Page): string[] {
  return Array.from(body.matchAll(/<h\d id="(.*?)">/g), ([, id = '']) => id)
}

/**
 * Renders one Markdown file. `resolve` gives the address in the manual for a link's or an image's
 * target, or nothing if the manual does not hold it. The headings take `anchors` in turn, and
 * after those the ones that GitHub gives.
 */
export function renderMarkdown(
  path: string,
  markdown: string,
  resolve: (target: string) => string | undefined,
  anchors: readonly string[] = [],
): Page {
  const unused = [...anchors]
  const slugger = new Slugger()
  let title: string | undefined
  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }) {
        const text = this.parser.parseInline(tokens, this.parser.textRenderer)
        title ??= text
        const id = unused.shift() ?? slugger.slug(text)
        return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>\n`
      },
      link({ href, text, tokens }) {
        const label = this.parser.parseInline(tokens)
        const [target = '', anchor] = href.split('#')
        const address = target && resolve(target)
        if (address !== undefined)
          return `<a href="${escapeHtml(anchor ? `${address}#${anchor}` : address)}">${label}</a>`
        // The manual never leaves the machine, so a web address is there to be read or copied.
        return /^https?:/.test(href) && href !== text ? `${label} (${escapeHtml(href)})` : label
      },
      image({ href, text }) {
        const address = resolve(href)
        const alt = escapeHtml(text)
        return address ? `<img src="${escapeHtml(address)}" alt="${alt}">` : alt
      },
      // Markdown demands a header for every column, but an empty one must not be announced as such.
      tablecell(cell) {
        return Renderer.prototype.tablecell.call(this, {
          ...cell,
          header: cell.header && cell.text !== '',
        })
      },
      // What scrolls sideways must be within reach of the keyboard.
      table(token) {
        return `<div class="wide" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`
      },
      code: ({ text }) => `<pre tabindex="0"><code>${escapeHtml(text)}</code></pre>\n`,
    },
  })
  const body = marked.parse(markdown, { async: false })
  return { path: htmlPath(path), title: title ?? path, body }
}
