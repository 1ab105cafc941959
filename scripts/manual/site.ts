import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { root } from '../setup/paths'
import { packageFolder } from '../setup/programs'
import { folderOf, layOut, type WrittenPage } from './layout'
import { anchorsOf, htmlPath, renderMarkdown } from './markdown'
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
  return filesIn(/^[^/]+\.md$/).sort((a, b) => place(a) - place(b))
}

/** The page `name` in `language` if it has been translated, and else in English. */
function renderPage(name: string, language: string): WrittenPage {
  const written = existsSync(join(root, SOURCE, language, name)) ? language : 'en'
  const markdown = read(posix.join(SOURCE, folderOf(written), name)).toString()
  const resolve = (target: string): string | undefined => {
    const file = posix.join(folderOf(written), target)
    if (file.startsWith('../') || !existsSync(join(root, SOURCE, file))) return undefined
    // A link keeps the reader's language. Pictures are there once for all.
    if (file.endsWith('.md')) return htmlPath(posix.basename(file))
    return posix.relative(folderOf(language), file)
  }
  // A link names the English heading, whichever language its reader gets the page in.
  const anchors = written === 'en' ? [] : anchorsOf(renderPage(name, 'en'))
  return { ...renderMarkdown(name, markdown, resolve, anchors), language: written }
}

/** Every file of the offline manual, by its path. `packages` are those that the app bundles. */
export function renderManual(packages: string[]): Map<string, string | Buffer> {
  const notices = [wordListNoticesPage(), licencesPage([...packages, packageFolder(fontPackage)])]
  const languages = readdirSync(join(root, 'src/core/text/messages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
  const html = languages.flatMap((language) => {
    const pages = [
      ...markdownFiles().map((name) => renderPage(name, language)),
      ...notices.map((page) => ({ ...page, language: 'en' })),
    ]
    return pages.map(
      (page) => [posix.join(folderOf(language), page.path), layOut(page, pages, language)] as const,
    )
  })
  return new Map<string, string | Buffer>([
    ...html,
    ...filesIn(/\.(png|svg)$/).map((file) => [file, read(`${SOURCE}/${file}`)] as const),
    ['manual.css', read('resources/manual.css')],
    ['icon.svg', read('resources/icon.svg')],
    ['font.woff2', readFileSync(join(packageFolder(fontPackage), fontFile))],
  ])
}
