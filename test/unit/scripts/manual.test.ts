import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { marked } from 'marked'
import { describe, expect, test } from 'vitest'
import { renderMarkdown } from '../../../scripts/manual/markdown'
import { renderManual } from '../../../scripts/manual/site'
import { packageFolder } from '../../../scripts/setup/programs'
import { COMMANDS } from '../../../src/core/commands'
import { LANGUAGES, loadTranslator } from '../../../src/core/text/languages'
import { keyName } from '../../../src/core/wording/names'

describe('a page', () => {
  const render = (markdown) =>
    renderMarkdown('docs/a.md', markdown, (target) => (target === 'b.md' ? 'b.html' : undefined))

  test('takes its title from the first heading, and has the anchors that GitHub gives', () => {
    const page = render('# Keys & `flags`\n## Größe\n## Größe')
    expect(page).toMatchObject({ path: 'docs/a.html', title: 'Keys & flags' })
    expect(page.body.match(/id=".*?"/g)).toEqual(['id="keys--flags"', 'id="größe"', 'id="größe-1"'])
  })

  test.each([
    ['[B](b.md#keys)', '<a href="b.html#keys">B</a>'],
    ['[above](#keys)', '<a href="#keys">above</a>'],
    ['[source](../src/a.ts)', 'source'],
    ['[site](https://example.org/)', 'site (https://example.org/)'],
    ['![badge](https://example.org/a.svg)', 'badge'],
  ])('turns %s into %s', (markdown, html) => {
    expect(render(markdown).body).toBe(`<p>${html}</p>\n`)
  })
})

describe('the manual', () => {
  const files = renderManual([packageFolder('zod')])

  test('holds the target of every link, anchor and image', () => {
    const links = [...files]
      .filter(([path]) => path.endsWith('.html'))
      .flatMap(([path, html]) =>
        [...html.matchAll(/ (?:href|src)="(.*?)"/g)].map(([, link]) => [path, link]),
      )
    const broken = links.filter(([path, link]) => {
      const [target, anchor] = link.split('#')
      const content = files.get(target ? posix.join(posix.dirname(path), target) : path)
      return !content || (anchor && !content.includes(`id="${anchor}"`))
    })
    expect(links).toContainEqual(['install.html', 'data.html'])
    expect(broken).toEqual([])
  })

  test('is made from Markdown whose links all lead to a file', () => {
    const sources = [
      ...readdirSync('.'),
      ...readdirSync('docs', { recursive: true }).map(
        (file) => `docs/${file.replaceAll('\\', '/')}`,
      ),
    ]
    const broken = []
    for (const file of sources.filter((name) => name.endsWith('.md')))
      marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), ({ href }) => {
        if (!href || /^\w+:/.test(href)) return
        if (!existsSync(posix.join(posix.dirname(file), href.split('#')[0])))
          broken.push(`${file}: ${href}`)
      })
    expect(broken).toEqual([])
  })

  test('shows a translation where there is one, and English elsewhere, each with its note', () => {
    expect(files.get('de/index.html')).toMatch(
      /<main [^>]*lang="de">[^]*Sprachmodell[^]*So wird gespielt/,
    )
    expect(files.get('de/index.html')).toContain('<a href="rules.html">Regeln</a>')
    expect(files.get('de/licences.html')).toMatch(/<main [^>]*lang="en">[^]*nur auf Englisch/)
    expect(files.get('index.html')).not.toContain('class="note"')
  })

  const pageIn = (language, name) => files.get(language === 'en' ? name : `${language}/${name}`)

  test('leads a link with an English anchor to the translated heading', () => {
    expect(files.get('de/playing.html')).toContain('href="rules.html#easy-pins"')
    expect(files.get('de/rules.html')).toContain('<h3 id="easy-pins">Einfache Stifte</h3>')
  })

  test.each(LANGUAGES)('tells how to play in %s, under the English headings', (language) => {
    const headings = (html) => html.match(/<h\d id=".*?">/g)
    const translated = ['index', 'playing', 'rules', 'accessibility', 'teachers']
    for (const name of translated.map((page) => `${page}.html`))
      expect(pageIn(language, name), name).toMatch(new RegExp(`<main [^>]*lang="${language}">`))
    for (const name of [...files.keys()].filter((path) => /^[^/]+\.html$/.test(path)))
      expect(headings(pageIn(language, name)), name).toEqual(headings(files.get(name)))
  })

  test.each(LANGUAGES)('names each command’s key as the window does in %s', async (language) => {
    const t = await loadTranslator(language)
    const listed = [
      ...pageIn(language, 'playing.html').matchAll(/<tr>\s*<td>(.*?)<\/td>/g),
    ].flatMap(([, cell]) => cell.split(', '))
    const keys = Object.values(COMMANDS).flatMap(({ keys }) =>
      keys ? keyName(t, keys[0], false) : [],
    )
    expect(keys.filter((key) => !listed.includes(key))).toEqual([])
  })

  test('never sends a player to a page for developers, or to a terminal', () => {
    const astray = readdirSync('docs/player', { recursive: true })
      .filter((file) => file.endsWith('.md'))
      .filter((file) =>
        /\/dev\/|CONTRIBUTING|`(npm |pinwise |--\w)/.test(
          readFileSync(`docs/player/${file}`, 'utf8'),
        ),
      )
    expect(astray).toEqual([])
    expect(files.has('architecture.html')).toBe(false)
  })

  test('has the licence texts and the word-list notices', () => {
    expect(files.get('licences.html')).toMatch(/zod [\d.]+ \(MIT\)[^]*Permission is hereby granted/)
    expect(files.get('licences.html')).toContain('SIL Open Font License')
    expect(files.get('word-list-notices.html')).toMatch(/German[^]*Pinwise word lists: de/)
  })
})
