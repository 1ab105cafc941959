import type { ListChoice, ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { languageName, LANGUAGES } from '../../core/text/languages'
import type { Message } from '../../core/text/translator'
import { headed } from '../../core/words/finding/columns'
import {
  countKnown,
  fitness,
  makeDictionary,
  type Dictionary,
} from '../../core/words/finding/dictionary'
import { findWords } from '../../core/words/finding/find-words'
import { languageOf, roleOf } from '../../core/words/finding/headings'
import { warningsOf } from '../../core/words/finding/warnings'
import { readText } from '../../core/words/formats/read-text'
import type { Separator, Sheet } from '../../core/words/formats/sheet'
import { MAX_LIST_WORDS } from '../../core/words/own-list'
import { shown, sift, type Sifted } from '../../core/words/sift'
import { LIST_LANGUAGES, type Source, type Table } from '../../core/words/source'
import type { Context } from '../ipc/context'

/** Titles, a header, or the brackets of JSON. */
const FRAME_LINES = 100
/** Of a column of single words, and not of sentences. */
const WORDLIKE = 0.3
/** Fewer words say nothing about a language. */
const MIN_TO_JUDGE = 3

export interface Reading extends Sifted {
  source: Source
  language: string
  /** The names of a workbook's sheets, and which of them was read. */
  sheets: string[]
  sheet: number
  separator?: Separator
  warnings: Message[]
  /** The language that knows the words far better than the list's. */
  likelyLanguage?: string
}

/** A language is `chosen` for this list, or else only the player's usual one. */
export interface ListLanguage {
  language: string
  chosen: boolean
}

type Helpers = Pick<Context, 'loadWords' | 'translator'>

const TOO_MANY = fail<Message>({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })

/** A file in our own format knows its language best. */
export async function readListFile(
  file: ListFile,
  asked: ListLanguage,
  { sheet: chosen, separator, ...choice }: ListChoice,
  context: Helpers,
): Promise<Reply<Reading>> {
  const read = await sheetsOf(file, asked.language, separator)
  if (!read.ok) return read
  const sheets = read.value
  const declared = sheets[0]?.language
  const language = declared ?? asked.language
  const dictionary = declared ? makeDictionary(language, []) : await dictionaryOf(language, context)
  const sheet = chosen ?? likeliestSheet(sheets, dictionary)
  const picked: Sheet = sheets[sheet] ?? { rows: [], layout: 'words' }
  const source = await sourceOf(picked, dictionary, choice, context)
  if (source.entries.length > MAX_LIST_WORDS) return TOO_MANY
  const sifted = sift(source, language)
  const warnings = warningsOf(sifted)
  const { table, joined = [] } = source
  if (joined[0]) {
    const values = { count: joined.length, line: joined[0].line ?? 0, text: shown(joined[0].text) }
    warnings.push({ key: 'import.warning.joined', values })
  }

  const words = sifted.entries.map(({ written }) => written)
  const foreign = knowsUnder(0.5, words, dictionary)
  const likelyLanguage = knowsUnder(0.7, words, dictionary)
    ? await betterLanguage(words, dictionary, context)
    : undefined
  const t = await context.translator()
  const values = { language: languageName(language, t.language) }
  if (likelyLanguage) {
    const likely = languageName(likelyLanguage, t.language)
    warnings.push({ key: 'lists.warning.language', values: { ...values, likely } })
  } else if (foreign) warnings.push({ key: 'lists.warning.unknown', values })

  // Beside the usual language, one that we have no dictionary for may be the one to be learnt.
  const meanings = sifted.entries.flatMap(({ meaning }) => meaning ?? [])
  const guessed = table?.guessed && meanings.length > 0
  if (guessed && (foreign || likelyLanguage)) table.doubt ??= 'column'
  if (table && !table.doubt && !asked.chosen && choice.column === undefined) {
    const unshipped =
      facesUnshipped(table) || (guessed && (await areUnknownWords(meanings, context)))
    if (unshipped) table.doubt = 'column'
  }
  const names = sheets.flatMap(({ name }) => name ?? [])
  const reading = { source, language, sheets: names, sheet, warnings, likelyLanguage }
  return ok({ ...sifted, ...reading, separator: picked.separator })
}

/** `Latein;Deutsch` says which language is where, but not which is learnt. `Word;Polish` says both. */
function facesUnshipped({ columns, column }: Table): boolean {
  const own = roleOf(columns.find(({ index }) => index === column)?.heading ?? '') ?? ''
  const unshipped = LIST_LANGUAGES.filter((tag) => !LANGUAGES.includes(tag))
  return LANGUAGES.includes(own) && unshipped.some((tag) => headed(columns, tag).length > 0)
}

/**
 * Reads a file in the language of its column of words: the chosen one, the one so headed, or the
 * proposed one. Of two languages, the one that the window speaks is taken for that of the meanings.
 */
export async function readInOwnLanguage(
  file: ListFile,
  usual: string,
  choice: ListChoice,
  context: Helpers,
): Promise<Reply<Reading>> {
  const first = await readListFile(file, { language: usual, chosen: false }, choice, context)
  if (!first.ok) return first
  const { source, sheet, likelyLanguage } = first.value
  const { columns = [], column } = source.table ?? {}
  const spoken = (await context.translator()).language
  const open = choice.column === undefined && headed(columns, 'words').length === 0
  const tags = [usual, ...columns.map(({ heading }) => languageOf(heading))]
  const learnt = tags.filter((tag) => tag && tag !== spoken && headed(columns, tag).length > 0)
  const named = languageOf(columns.find(({ index }) => index === column)?.heading ?? '')
  const language = (open && tags.filter(Boolean).length > 2 ? learnt[0] : named) ?? likelyLanguage
  if (!language || language === usual || !LIST_LANGUAGES.includes(language)) return first
  return readListFile(file, { language, chosen: false }, { ...choice, sheet }, context)
}

/** Without a dictionary, lines that take turns show only by the language of the meanings. */
async function sourceOf(
  sheet: Sheet,
  dictionary: Dictionary,
  choice: ListChoice,
  context: Helpers,
): Promise<Source> {
  if (
    dictionary.words.size === 0 &&
    sheet.layout !== 'words' &&
    !findWords(sheet, dictionary).table
  ) {
    for (const language of LANGUAGES) {
      const other = await dictionaryOf(language, context)
      const { alternating, column } = findWords(sheet, other).table ?? {}
      if (!alternating) continue
      const source = findWords(sheet, other, { column: 1 - Number(column), ...choice })
      if (source.table && choice.column === undefined) source.table.doubt = 'column'
      return source
    }
  }
  return findWords(sheet, dictionary, choice)
}

async function sheetsOf(
  file: ListFile,
  language: string,
  separator?: string,
): Promise<Reply<Sheet[]>> {
  if ('sheets' in file) return ok(file.sheets.map((sheet) => ({ ...sheet, layout: 'columns' })))
  const { fileName, text } = file
  // Counting is much quicker than reading, so a flood of tiny lines is refused first.
  const lines = text.match(/[^\r\n]+/g)?.length ?? 0
  if (lines > MAX_LIST_WORDS + FRAME_LINES) return TOO_MANY
  const sheet = await readText(text, fileName, language, separator)
  if (sheet.ok) return ok([sheet.value])
  const { fault, ...values } = sheet.error
  return fail({ key: `lists.fault.${fault}`, values: { ...values, file: fileName } })
}

/** A preview is read again at each choice. A dictionary is large, so it may be collected between two. */
const dictionaries = new Map<string, WeakRef<Dictionary>>()

/** A language without shipped words knows none. */
async function dictionaryOf(language: string, context: Helpers): Promise<Dictionary> {
  const kept = dictionaries.get(language)?.deref()
  if (kept) return kept
  const words = await context.loadWords(language, 'guesses')
  const dictionary = makeDictionary(language, words.ok ? words.value : [])
  dictionaries.set(language, new WeakRef(dictionary))
  return dictionary
}

/** The first sheet that is about as good as the best, so that a page of instructions is passed over. */
function likeliestSheet(sheets: Sheet[], dictionary: Dictionary): number {
  if (sheets.length < 2) return 0
  const scores = sheets.map((sheet) => {
    const texts = findWords(sheet, dictionary).entries.map(({ text }) => text)
    return fitness(texts, dictionary) * Math.min(texts.length, 5)
  })
  const best = Math.max(...scores)
  return scores.findIndex((score) => score >= best * 0.55)
}

function knowsUnder(share: number, texts: string[], dictionary: Dictionary): boolean {
  const { asked, known } = countKnown(texts, dictionary)
  return asked >= MIN_TO_JUDGE && known < asked * share
}

/** Whether texts could be practised, but are in none of the shipped languages. */
async function areUnknownWords(texts: string[], context: Helpers): Promise<boolean> {
  if (fitness(texts, makeDictionary('und', [])) < WORDLIKE) return false
  for (const language of LANGUAGES) {
    if (!knowsUnder(0.7, texts, await dictionaryOf(language, context))) return false
  }
  return true
}

async function betterLanguage(
  texts: string[],
  own: Dictionary,
  context: Helpers,
): Promise<string | undefined> {
  let best: { language?: string; share: number } = { share: 0.85 }
  for (const language of LANGUAGES.filter((other) => other !== own.language)) {
    const { asked, known } = countKnown(texts, await dictionaryOf(language, context))
    if (known > asked * 0.95) return language
    if (known / asked > best.share) best = { language, share: known / asked }
  }
  return best.language
}
