import { readLines } from './fetch'
import { WORDNET } from './sources'

/** WordNet's files, and the digits that stand for each in a sense key. */
const PARTS = { noun: '1', verb: '2', adj: '35', adv: '4' }

export interface Sense {
  /** The part of speech and WordNet's sense number: `verb2`. */
  name: string
  meaning: string
}

function lines(file: string): string[] {
  return readLines(WORDNET, `usr/share/wordnet/${file}`).filter((line) => /^\S/.test(line))
}

/** A gloss without its remarks in brackets, its further wordings and its examples. */
export function shorten(gloss: string): string {
  const [first = ''] = gloss.replace(/\s*\((?:[^()]|\([^()]*\))*\)/g, '').split(/[;:]|"| - |--/)
  return first
    .replace(/`([^`']*)'/g, '‘$1’')
    .replaceAll("'", '’')
    .replace(/^[\s,]+|(?:[\s,]|\be\.g\.)+$/g, '')
}

/** The senses of each word, led by the one that WordNet's sample texts use most. Names are left out. */
export function readSenses(words: ReadonlySet<string>): Map<string, Sense[]> {
  const uses = new Map<string, number>()
  for (const line of lines('cntlist.rev')) {
    const [, word, part, number, count] = /^(.+)%(\d)\S+ (\d+) (\d+)/.exec(line) ?? []
    uses.set(`${word} ${part} ${number}`, Number(count))
  }

  const senses = new Map<string, (Sense & { used: number })[]>()
  for (const [part, digits] of Object.entries(PARTS)) {
    const synsets = new Map(lines(`data.${part}`).map((line) => [line.slice(0, 8), line]))
    for (const line of lines(`index.${part}`)) {
      const [word = '', ...fields] = line.split(' ')
      if (!words.has(word)) continue
      const found = senses.get(word) ?? []
      senses.set(word, found)
      for (const [index, offset] of fields.filter((field) => field.length === 8).entries()) {
        const [head = '', gloss = ''] = synsets.get(offset)?.split(' | ') ?? []
        if (!new RegExp(` ${word}[ (]`).test(head)) continue
        const used = Math.max(...[...digits].map((d) => uses.get(`${word} ${d} ${index + 1}`) ?? 0))
        found.push({ name: `${part}${index + 1}`, meaning: shorten(gloss), used })
      }
    }
  }
  for (const found of senses.values()) found.sort((a, b) => b.used - a.used)
  return senses
}

/** Each word's first sense, unless senses.txt names another (`bat:noun5`) or none (`bat:none`). */
export function chooseMeanings(
  senses: Map<string, Sense[]>,
  verdicts: string[],
): Map<string, string> {
  const meanings = new Map<string, string>()
  for (const [word, [first]] of senses) if (first) meanings.set(word, first.meaning)
  const unknown = verdicts.filter((verdict) => {
    const [word = '', name] = verdict.split(':')
    if (name === 'none') return !meanings.delete(word)
    const sense = senses.get(word)?.find((one) => one.name === name)
    if (sense) meanings.set(word, sense.meaning)
    return !sense
  })
  if (unknown.length > 0) throw new Error(`senses.txt: no secret has ${unknown.join(', ')}`)
  return meanings
}
