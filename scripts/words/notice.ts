import { readFileSync } from 'node:fs'
import { readText } from './fetch'
import type { Recipe } from './recipe'
import type { Source } from './sources'

const RULE = '='.repeat(78)

function creditFor({ from, name, version, home, credit, licence }: Source): string {
  const command =
    from === 'npm' ? `npm pack ${name}@${version}` : `apt-get source ${name}=${version}`
  return [
    `- ${name} ${version} (${from})`,
    credit,
    `Licence: ${licence}`,
    `Source: \`${command}\`${from === 'Debian' ? ' on Debian 12' : ''}`,
    ...(home ? [`Home: ${home}`] : []),
  ].join('\n  ')
}

/** The credits for a language's lists, then each licence text as its package has it. */
export function noticeFor(language: string, recipe: Recipe): string {
  const sources = [recipe.frequency, ...recipe.dictionaries, ...recipe.blocklists]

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
      'The JSON files in this folder are derived from the sources below, which say where they can be had.',
      'Changes, made in 2026: words of 3 to 8 letters were selected, spelled for the board and reordered;',
      'words were removed and added by deny.txt, allow.txt and extra.txt, which are model-labelled.',
      ...(recipe.senses
        ? ['Definitions were shortened, and chosen by the model-labelled senses.txt.']
        : []),
      'The JSON files are their own source form; scripts/words in the Pinwise source rebuilds them.',
    ].join('\n'),
    `The lists are data, apart from the program and its MIT licence, and come with no warranty.\n${recipe.terms}\nIn SPDX terms: ${recipe.licence}`,
    ...sources.map(creditFor),
    ...[...titles].map(([text, names]) => [RULE, ...names, RULE, '', text.trimEnd()].join('\n')),
  ]
  return `${paragraphs.join('\n\n').replaceAll('\r', '')}\n`
}
