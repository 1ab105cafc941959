import * as z from 'zod'
import { languageSchema } from '../game/schema'
import type { Message } from '../text/translator'
import { MAX_LIST_BYTES, MAX_LIST_WORDS, type OwnList } from '../words/own-list'
import type { Finding } from '../words/sift'
import type { Table } from '../words/source'
import { verb, type Reply } from './verb'

export type { OwnList }

export interface ListSummary {
  name: string
  language: string
  /** Only the lengths that have a word, shortest first. */
  lengths: { length: number; count: number }[]
}

export interface Shelf {
  lists: ListSummary[]
  /** Files in the folder that cannot be played, and why. They are left as they are. */
  unreadable: Message[]
}

export interface ListFile {
  fileName: string
  text: string
}

export interface Preview {
  /** The file's own language if it names one, else the one that was asked for. */
  language: string
  namesLanguage: boolean
  words: string[]
  /** The first ones, of `skippedCount`. */
  skipped: Finding[]
  skippedCount: number
  table?: Table
}

export interface Description {
  /** With its accents, and in lower case unless the language writes a capital: été, Hund. */
  written: string
  meaning?: string
}

export const boardWordSchema = z.string().regex(/^[A-Z]{3,6}$/)

const name = z.string()
const words = z.array(boardWordSchema).max(MAX_LIST_WORDS)

export const listVerbs = {
  ownLists: verb(z.void()).gives<Shelf>(),
  /** A secret as it is written, from the own list of that name or else the shipped one; null if it is not there. */
  describeWord: verb(
    z.object({ language: languageSchema, word: z.string(), list: name.optional() }),
  ).gives<Reply<Description | null>>(),
  loadOwnList: verb(name).gives<Reply<OwnList>>(),

  /** Opens the file dialog; null if the player cancels. */
  pickListFile: verb(z.void()).gives<Reply<ListFile | null>>(),
  /** For a dropped file. One byte past the limit is enough to refuse it. */
  decodeListFile: verb(z.object({ fileName: name, bytes: z.instanceof(Uint8Array) })).gives<
    Reply<ListFile>
  >(),
  /** Stores nothing. Without a choice, a table's column is guessed. */
  previewList: verb(
    z.object({
      file: z.object({ fileName: name, text: z.string().max(MAX_LIST_BYTES) }),
      language: languageSchema,
      choice: z
        .object({ column: z.union([z.int().min(0), z.literal('all')]), header: z.boolean() })
        .optional(),
    }),
  ).gives<Reply<Preview>>(),
  /** `existing` is what to do with a list of that name. Only one of the same language can be merged. */
  saveOwnList: verb(
    z.object({
      list: z.object({ name, language: languageSchema, words }),
      existing: z.enum(['merge', 'replace']),
    }),
  ).gives<Reply<OwnList>>(),
  changeOwnWords: verb(z.object({ name, add: words, remove: words })).gives<Reply<OwnList>>(),
  /** Opens the save dialog, and gives the path; null if the player cancels. */
  exportOwnList: verb(name).gives<Reply<string | null>>(),
  removeOwnList: verb(name).gives<Reply<void>>(),
}
