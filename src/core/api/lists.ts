import * as z from 'zod/mini'
import { languageSchema, listIdSchema, practiceSettingsSchema } from '../game/schema'
import { WORD_LENGTH } from '../game/rules'
import type { Message } from '../text/translator'
import type { ListEntry } from '../words/entry'
import type { Separator } from '../words/formats/sheet'
import {
  checkListName,
  MAX_DETAIL,
  MAX_LIST_BYTES,
  MAX_LIST_WORDS,
  type OwnList,
} from '../words/own-list'
import type { Finding } from '../words/sift'
import type { Line, Table } from '../words/source'
import { verb, type Reply } from './verb'

export type { OwnList }

export interface ListSummary {
  id: string
  name: string
  language: string
  count: number
  /** It has been replaced, and what it held before can be had back. */
  replaced: boolean
  /** Only the lengths that have a word, shortest first. */
  lengths: { length: number; count: number }[]
}

export interface StoredLists {
  lists: ListSummary[]
  /** Files in the folder that cannot be played, and why. They are left as they are. */
  unreadable: Message[]
}

const name = z.string()
const index = z.int().check(z.gte(0))

const workbookSheet = z.object({
  name,
  rows: z
    .array(z.object({ cells: z.array(z.string()), line: index }))
    .check(z.maxLength(MAX_LIST_WORDS)),
})
const listFile = z.union([
  z.object({ fileName: name, text: z.string().check(z.maxLength(MAX_LIST_BYTES)) }),
  z.object({ fileName: name, sheets: z.array(workbookSheet) }),
])
const listChoice = z.partial(
  z.object({
    sheet: index,
    column: z.union([index, z.literal('all')]),
    meanings: z.union([index, z.literal('none')]),
    header: z.boolean(),
    separator: z.string().check(z.maxLength(8)),
  }),
)

export type WorkbookSheet = z.infer<typeof workbookSheet>
export type ListFile = z.infer<typeof listFile>
/** What is left out is proposed. */
export type ListChoice = z.infer<typeof listChoice>

export interface Preview {
  /** The file's own language if it names one, else the one that was asked for. */
  language: string
  namesLanguage: boolean
  entries: ListEntry[]
  /** The first ones, of `skippedCount`. */
  skipped: Finding[]
  skippedCount: number
  /** The first rows that were taken for headings, titles or totals, of `titleCount`. */
  titles: Line[]
  titleCount: number
  warnings: Message[]
  /** The names of a workbook's sheets, and which was read. */
  sheets: string[]
  sheet: number
  table?: Table
  separator?: Separator
}

export interface Description {
  /** With its accents, and in lower case unless the language writes a capital: été, Hund. */
  written: string
  meaning?: string
}

export const boardWordSchema = z
  .string()
  .check(z.regex(/^\p{Lu}+$/u), z.minLength(WORD_LENGTH.min), z.maxLength(WORD_LENGTH.max))

const detail = z.string().check(z.maxLength(MAX_DETAIL))
export const detailsSchema = z.optional(
  z.record(boardWordSchema, z.partial(z.object({ written: detail, meaning: detail }))),
)

export const listNameSchema = name.check(z.refine((name) => checkListName(name).ok))
export const entrySchema = z.object({
  written: detail.check(z.minLength(1)),
  meaning: z.optional(detail),
  part: z.optional(detail),
})
export const handoutMarkSchema = z.object({
  id: listIdSchema,
  name: listNameSchema,
  saved: z.iso.datetime({ offset: true }),
  settings: practiceSettingsSchema,
})

const entries = z.array(entrySchema).check(z.maxLength(MAX_LIST_WORDS))

export const listVerbs = {
  ownLists: verb(z.void()).gives<StoredLists>(),
  /** A secret as it is written, from the own list of that name or else the shipped one; null if it is not there. */
  describeWord: verb(
    z.object({ language: languageSchema, word: z.string(), list: z.optional(name) }),
  ).gives<Reply<Description | null>>(),
  loadOwnList: verb(name).gives<Reply<OwnList>>(),

  /** Opens the file dialog; null if the player cancels. */
  pickListFile: verb(z.void()).gives<Reply<ListFile | null>>(),
  /** For a dropped file. One byte past the limit is enough to refuse it. */
  decodeListFile: verb(z.object({ fileName: name, bytes: z.instanceof(Uint8Array) })).gives<
    Reply<ListFile>
  >(),
  /** Stores nothing. Unless the player has chosen the language, it may give way to the one that the words are in. */
  previewList: verb(
    z.object({
      file: listFile,
      language: languageSchema,
      languageChosen: z.optional(z.boolean()),
      choice: z.optional(listChoice),
    }),
  ).gives<Reply<Preview>>(),
  /** `existing` is what to do with a list of that name. Only one of the same language can be merged. */
  saveOwnList: verb(
    z.object({
      list: z.object({ name, language: languageSchema, entries }),
      existing: z.enum(['merge', 'replace']),
    }),
  ).gives<Reply<OwnList>>(),
  /** `remove` names entries as they are written. */
  changeOwnWords: verb(z.object({ name, add: entries, remove: z.array(detail) })).gives<
    Reply<OwnList>
  >(),
  /** Swaps a list's entries with those that it held before it was replaced. */
  restoreOwnList: verb(name).gives<Reply<OwnList>>(),
  /** Opens the save dialog, and gives the path; null if the player cancels. */
  exportOwnList: verb(name).gives<Reply<string | null>>(),
  removeOwnList: verb(name).gives<Reply<void>>(),
}
