import type { ListChoice, ListFile } from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { languageName, LANGUAGES } from '../../core/text/languages'
import type { Message } from '../../core/text/translator'
import { fitness, makeDictionary, type Dictionary } from '../../core/words/finding/dictionary'
import { findWords } from '../../core/words/finding/find-words'
import { headsWords } from '../../core/words/finding/headings'
import { seemsForeign, warningsOf } from '../../core/words/finding/warnings'
import { readText } from '../../core/words/formats/read-text'
import type { Sheet } from '../../core/words/formats/sheet'
import { MAX_LIST_WORDS } from '../../core/words/own-list'
import { shown, sift, type Sifted } from '../../core/words/sift'
import type { Source } from '../../core/words/source'
import type { Context } from '../ipc/context'

/** Titles, a header, or the brackets of JSON. */
const FRAME_LINES = 100
const MAX_TITLES_SHOWN = 10
/** Of a column whose words are taken for those of a language. */
const GOOD_FIT = 0.6

export interface Reading extends Sifted {
  source: Source
  language: string
  /** The names of a workbook's sheets, and which of them was read. */
  sheets: string[]
  sheet: number
  /** The first rows that were taken for titles or totals. */
  titles: string[]
  warnings: Message[]
  /** The language that knows the words far better than the list's. */
  likelyLanguage?: string
}

type Helpers = Pick<Context, 'loadWords' | 'translator'>

const TOO_MANY = fail<Message>({ key: 'lists.tooMany', values: { max: MAX_LIST_WORDS } })

/** A file that names its language knows best; `usual` is for all others. */
export async function readListFile(
  file: ListFile,
  usual: string,
  { sheet: chosen, ...choice }: ListChoice,
  context: Helpers,
): Promise<Reply<Reading>> {
  const read = await sheetsOf(file, usual)
  if (!read.ok) return read
  const sheets = read.value
  const language = sheets[0]?.language ?? usual
  const declared = sheets[0]?.language !== undefined
  const dictionary = declared ? makeDictionary(language, []) : await dictionaryOf(language, context)
  const sheet = chosen ?? likeliestSheet(sheets, dictionary)
  const source = findWords(sheets[sheet] ?? { rows: [], layout: 'words' }, dictionary, choice)
  if (source.entries.length > MAX_LIST_WORDS) return TOO_MANY
  const sifted = sift(source, language)
  const warnings = warningsOf(sifted)
  const doubtful = warnings.length > 0 || seemsForeign(sifted.words, dictionary)
  const likelyLanguage =
    doubtful && !declared ? await betterLanguage(source, dictionary, context) : undefined
  const t = await context.translator()
  const values = { language: languageName(language, t.language) }
  if (likelyLanguage) {
    const likely = languageName(likelyLanguage, t.language)
    warnings.push({ key: 'lists.warning.language', values: { ...values, likely } })
  } else if (seemsForeign(sifted.words, dictionary)) {
    warnings.push({ key: 'lists.warning.unknown', values })
  }
  const names = sheets.flatMap(({ name }) => name ?? [])
  const titles = (source.titles ?? []).slice(0, MAX_TITLES_SHOWN).map(shown)
  return ok({ ...sifted, source, language, sheets: names, sheet, titles, warnings, likelyLanguage })
}

/** Reads a file in the language of its column of words: the chosen one, the one so headed, or the proposed one. */
export async function readInOwnLanguage(
  file: ListFile,
  usual: string,
  choice: ListChoice,
  context: Helpers,
): Promise<Reply<Reading>> {
  const first = await readListFile(file, usual, choice, context)
  if (!first.ok) return first
  const { source, sheet } = first.value
  const column =
    choice.column ?? source.table?.columns.find(({ heading }) => headsWords(heading))?.index
  const headed =
    column === undefined || column === source.table?.column
      ? first
      : await readListFile(file, usual, { ...choice, sheet, column }, context)
  const language = headed.ok ? headed.value.likelyLanguage : undefined
  return language ? readListFile(file, language, choice, context) : first
}

async function sheetsOf(file: ListFile, language: string): Promise<Reply<Sheet[]>> {
  if ('sheets' in file) return ok(file.sheets.map((sheet) => ({ ...sheet, layout: 'columns' })))
  const { fileName, text } = file
  // Counting is much quicker than reading, so a flood of tiny lines is refused first.
  if ((text.match(/[^\r\n]+/g)?.length ?? 0) > MAX_LIST_WORDS + FRAME_LINES) return TOO_MANY
  const sheet = await readText(text, fileName, language)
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

async function betterLanguage(
  { entries }: Source,
  own: Dictionary,
  context: Helpers,
): Promise<string | undefined> {
  const texts = entries.map(({ text }) => text)
  let best: { language?: string; score: number } = {
    score: Math.max(GOOD_FIT, fitness(texts, own) * 1.5),
  }
  for (const language of LANGUAGES.filter((other) => other !== own.language)) {
    const score = fitness(texts, await dictionaryOf(language, context))
    if (score > best.score) best = { language, score }
  }
  return best.language
}
