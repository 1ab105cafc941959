import { readFileSync } from 'node:fs'
import { readText } from './fetch'
import type { Recipe } from './recipe'

const RULE = '='.repeat(78)

/** The credits for a language's lists, then each licence text as its package has it. */
export function noticeFor(language: string, recipe: Recipe): string {
  const sources = [recipe.frequency, ...recipe.dictionaries, ...recipe.blocklists]
  const credits = sources.map(
    ({ from, name, version, credit, licence }) =>
      `- ${name} ${version} (${from})\n  ${credit}\n  Licence: ${licence}`,
  )

  // Keyed by text, because packages of one family carry the same licence file.
  const titles = new Map<string, string[]>()
  const quote = (title: string, text: string): void => {
    titles.set(text, [...(titles.get(text) ?? []), title])
  }
  for (const source of sources) {
    for (const file of source.notices) quote(`${source.name}: ${file}`, readText(source, file))
  }
  for (const name of recipe.licenceTexts) {
    quote(name, readFileSync(`/usr/share/common-licenses/${name}`, 'utf8'))
  }

  const paragraphs = [
    `Pinwise word lists: ${language}`,
    [
      'secrets.json, guesses.json and daily.json are derived from the sources below.',
      'Changes, made in 2026: words of 3 to 6 letters were selected, spelled in A-Z and reordered;',
      'secrets were removed and added by deny.txt and allow.txt, which are model-labelled.',
      'The JSON files are their own source form; scripts/words in the Pinwise source rebuilds them.',
    ].join('\n'),
    `The lists are data, apart from the program and its MIT licence, and come with no warranty.\n${recipe.terms}`,
    ...credits,
    ...[...titles].map(([text, names]) => [RULE, ...names, RULE, '', text.trimEnd()].join('\n')),
  ]
  return `${paragraphs.join('\n\n').replaceAll('\r', '')}\n`
}
