import type { Option } from '../../shared/controls/choice'

export interface ManualPage {
  /** Every page of the manual, by its file. */
  pages: Option<string>[]
  text: HTMLElement
}

/** One of the manual's pages as it is read aloud: links are plain words, and pictures their descriptions. */
export function parseManualPage(html: string): ManualPage {
  const page = new DOMParser().parseFromString(html, 'text/html')
  const pages = [...page.querySelectorAll<HTMLElement>('nav li a')].map((link) => ({
    value: link.getAttribute('href') ?? '',
    label: link.textContent,
    language: link.lang,
  }))
  const main = page.querySelector('main') ?? page.body
  for (const link of main.querySelectorAll('a')) link.replaceWith(...link.childNodes)
  for (const picture of main.querySelectorAll('img')) picture.replaceWith(picture.alt)
  for (const table of main.querySelectorAll('table')) table.className = 'table'
  for (const element of main.querySelectorAll('[id], [tabindex]')) {
    element.removeAttribute('id')
    element.removeAttribute('tabindex')
  }
  const text = Object.assign(document.createElement('div'), { lang: main.lang, className: 'stack' })
  text.append(...main.childNodes)
  return { pages, text }
}
