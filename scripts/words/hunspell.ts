import { readLines } from './fetch'
import { isLowerCase } from './recipe'
import type { Source } from './sources'

export interface Entry {
  stem: string
  flags: string[]
}

interface Affix {
  strip: string
  add: string
  condition: RegExp
  flags: string[]
}

/** Longer stems have no form short enough to play. */
const LONGEST_STEM = 12

/**
 * The lower-case entries of a Hunspell dictionary, and the forms that its rules make of them.
 * A prefix makes a further entry, unless it is an elision.
 */
export function parseHunspell(aff: string[], dic: string[]): { entries: Entry[]; forms: string[] } {
  const rules = aff.map((line) => line.normalize('NFKC').trim().split(/\s+/))
  const option = (name: string): string => rules.find(([key]) => key === name)?.[1] ?? ''
  const flagPattern = option('FLAG') === 'long' ? /../g : /./gu
  const parseEntry = (text: string): Entry => {
    const [stem = '', flags = ''] = text.split('/')
    return { stem, flags: flags.match(flagPattern) ?? [] }
  }

  const affixes = (kind: 'PFX' | 'SFX'): Map<string, Affix[]> => {
    const groups = new Map<string, Affix[]>()
    for (const [key, flag = '', strip = '', added = '', condition = '.'] of rules) {
      if (key !== kind) continue
      const group = groups.get(flag)
      // A flag's first line is a heading, not a rule.
      if (!group) groups.set(flag, [])
      const { stem: add, flags } = parseEntry(added)
      const pattern = condition.replaceAll('-', '\\-')
      group?.push({
        strip: strip === '0' ? '' : strip,
        add: add === '0' ? '' : add,
        condition: new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`),
        flags,
      })
    }
    return groups
  }
  const prefixes = affixes('PFX')
  const suffixes = affixes('SFX')

  const derive = ({ stem, flags }: Entry): Entry[] =>
    flags
      .flatMap((flag) => prefixes.get(flag) ?? [])
      .filter(({ add, strip }) => isLowerCase(add) && stem.startsWith(strip))
      .filter(({ condition }) => condition.test(stem))
      .map((rule) => ({
        stem: rule.add + stem.slice(rule.strip.length),
        flags: [...flags, ...rule.flags],
      }))

  const inflect = ({ stem, flags }: Entry): Entry[] =>
    flags
      .flatMap((flag) => suffixes.get(flag) ?? [])
      .filter(({ strip, condition }) => stem.endsWith(strip) && condition.test(stem))
      .map((rule) => ({
        stem: stem.slice(0, stem.length - rule.strip.length) + rule.add,
        flags: rule.flags,
      }))

  // KEEPCASE marks symbols and abbreviations.
  const unwanted = ['FORBIDDENWORD', 'ONLYINCOMPOUND', 'KEEPCASE'].map(option)
  const wanted = ({ stem, flags }: Entry): boolean =>
    stem.length <= LONGEST_STEM && isLowerCase(stem) && !flags.some((f) => unwanted.includes(f))
  const needsAffix = option('NEEDAFFIX')

  const listed = dic
    .map((line) => parseEntry(line.normalize('NFKC').split('\t')[0]?.trim() ?? ''))
    .filter(wanted)
  const entries = [...listed, ...listed.flatMap(derive).filter(wanted)]
  const once = entries.flatMap((entry) => inflect(entry).filter(wanted))
  const twice = once.flatMap((entry) => inflect(entry).filter(wanted))
  const forms = [...entries, ...once, ...twice]
    .filter(({ flags }) => !flags.includes(needsAffix))
    .map(({ stem }) => stem)
  return { entries, forms }
}

export function readHunspell(source: Source): ReturnType<typeof parseHunspell> {
  return parseHunspell(readLines(source, 'index.aff'), readLines(source, 'index.dic'))
}
