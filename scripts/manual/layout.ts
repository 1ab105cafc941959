import { posix } from 'node:path'
import labels from '../../docs/player/labels.json'
import { escapeHtml, type Page } from './markdown'

/** A page, with the language that its text is in. */
export type WrittenPage = Page & { language: string }

/** English is at the top of the manual, and every other language in a folder. */
export function folderOf(language: string): string {
  return language === 'en' ? '.' : language
}

/** The whole HTML file of one of `pages`, for a reader of `language`. */
export function layOut(page: WrittenPage, pages: WrittenPage[], language: string): string {
  const text = { ...labels.en, ...labels[language as keyof typeof labels] }
  const top = posix.relative(folderOf(language), '.') || '.'
  const links = pages.map(({ path, title, language }) => {
    const current = path === page.path ? ' aria-current="page"' : ''
    return `<li><a href="${path}" lang="${language}"${current}>${escapeHtml(title)}</a></li>`
  })
  const note = page.language === language ? text.translated : text.untranslated
  return `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(page.title)} – ${text.manual}</title>
<link rel="stylesheet" href="${top}/manual.css">
</head>
<body>
<nav aria-label="${text.pages}">
<a class="skip" href="#page-content">${text.skip}</a>
<p class="brand"><img src="${top}/icon.svg" alt="" width="36" height="36"> ${text.manual}</p>
<ul>${links.join('\n')}</ul>
</nav>
<main id="page-content" tabindex="-1" lang="${page.language}">
${language === 'en' ? '' : `<p class="note" lang="${language}">${note}</p>`}
${page.body}
</main>
</body>
</html>
`
}
