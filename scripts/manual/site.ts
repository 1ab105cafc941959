import { readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { root } from '../setup/paths'
import { packageFolder } from '../setup/programs'
import { escapeHtml, htmlPath, renderMarkdown, type Page } from './markdown'
import { licencesPage, wordListNoticesPage } from './notices'

const SOURCE = 'docs/player'
const fontPackage = '@fontsource-variable/atkinson-hyperlegible-next'
const fontFile = 'files/atkinson-hyperlegible-next-latin-wght-normal.woff2'

const read = (path: string): Buffer => readFileSync(join(root, path))

function filesIn(ending: RegExp): string[] {
  return readdirSync(join(root, SOURCE), { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => ending.test(file))
    .sort()
}

/** The opening page, then the others in the order in which it last mentions them: its list. */
function markdownFiles(): string[] {
  const readme = read(`${SOURCE}/README.md`).toString()
  const place = (file: string): number =>
    file === 'README.md' ? 0 : readme.lastIndexOf(`(${file})`) + 1 || readme.length + 1
  return filesIn(/\.md$/).sort((a, b) => place(a) - place(b))
}

function layOut(page: Page, pages: Page[]): string {
  const to = (path: string): string => posix.relative(posix.dirname(page.path), path)
  const links = pages.map(({ path, title }) => {
    const current = path === page.path ? ' aria-current="page"' : ''
    const label = escapeHtml(title)
    return `<li><a href="${to(path)}"${current}>${label}</a></li>`
  })
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.path === 'index.html' ? '' : `${escapeHtml(page.title)} – `}Pinwise manual</title>
<link rel="stylesheet" href="${to('manual.css')}">
</head>
<body>
<nav aria-label="Pages">
<a class="skip" href="#page-content">Skip to the page</a>
<p class="brand"><img src="${to('icon.svg')}" alt="" width="36" height="36"> Pinwise manual</p>
<ul>${links.join('\n')}</ul>
</nav>
<main id="page-content" tabindex="-1">
${page.body}
</main>
</body>
</html>
`
}

/** Every file of the offline manual, by its path. `packages` are those that the app bundles. */
export function renderManual(packages: string[]): Map<string, string | Buffer> {
  const sources = markdownFiles()
  const images = filesIn(/\.(png|svg)$/)
  const addresses = new Map([
    ...[...sources, ...images].map((file) => [file, htmlPath(file)] as const),
  ])
  const pages = sources.map((file) =>
    renderMarkdown(file, read(`${SOURCE}/${file}`).toString(), (target) => {
      const folder = posix.dirname(file)
      const address = addresses.get(posix.join(folder, target))
      return address && posix.relative(folder, address)
    }),
  )
  pages.push(wordListNoticesPage(), licencesPage([...packages, packageFolder(fontPackage)]))
  return new Map<string, string | Buffer>([
    ...pages.map((page) => [page.path, layOut(page, pages)] as const),
    ...images.map((file) => [file, read(`${SOURCE}/${file}`)] as const),
    ['manual.css', read('resources/manual.css')],
    ['icon.svg', read('resources/icon.svg')],
    ['font.woff2', readFileSync(join(packageFolder(fontPackage), fontFile))],
  ])
}
