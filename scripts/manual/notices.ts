import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { root } from '../setup/paths'
import { escapeHtml, type Page } from './markdown'

function notice(summary: string, text: string): string {
  return `<details><summary>${escapeHtml(summary)}</summary>
<pre class="notice">${escapeHtml(text.trim())}</pre></details>`
}

function packageNotice(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), 'utf8'))
  const text = texts.join('\n\n') || `This package states its licence as ${license}.`
  return notice(`${name} ${version} (${license})`, text)
}

/** `packages` are the folders of the npm packages whose code or files are in the app. */
export function licencesPage(packages: string[]): Page {
  const title = 'Licences'
  const body = `<h1>${title}</h1>
<h2>Pinwise</h2>
${notice('Pinwise (MIT)', readFileSync(join(root, 'LICENSE'), 'utf8'))}
<h2>Electron and Chromium</h2>
<p>Their licences are the files <code>LICENSE.electron.txt</code> and
<code>LICENSES.chromium.html</code> inside the packaged program.</p>
<h2>Libraries and fonts</h2>
${[...new Set(packages.map(packageNotice))].sort().join('\n')}`
  return { path: 'licences.html', title, body }
}

export function wordListNoticesPage(): Page {
  const title = 'Word-list notices'
  const names = new Intl.DisplayNames('en', { type: 'language' })
  const notices = readdirSync(join(root, 'wordlists'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) =>
      notice(names.of(name) ?? name, readFileSync(join(root, 'wordlists', name, 'NOTICE'), 'utf8')),
    )
  const body = `<h1>${title}</h1>
<p>The sources and the licence of each language’s words.</p>
${notices.sort().join('\n')}`
  return { path: 'word-list-notices.html', title, body }
}
