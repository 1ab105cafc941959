import * as z from 'zod'
import { isSpelled } from '../basics/alphabet'
import { checkName } from '../basics/players'
import { olderAnswers } from '../class/answers'
import { MAX_CLASS_FILES, MAX_CLASS_WORDS } from '../class/file-ending'
import type { Handout, Results } from '../class/files'
import { oldAttemptsSchema } from '../game/facts'
import { WORD_GRADES } from '../game/practice'
import {
  idSchema,
  languageSchema,
  listIdSchema,
  MAX_ID_LENGTH,
  practiceSettingsSchema as settings,
} from '../game/schema'
import type { Message } from '../text/translator'
import { entriesOfWords, LIST_FORMAT, MAX_DETAIL, olderListId } from '../words/own-list'
import { boardWordSchema, detailsSchema, entrySchema, listNameSchema, type OwnList } from './lists'
import { verb, type Reply } from './verb'

const saved = z.iso.datetime({ offset: true })
const pupil = z.object({
  id: z.string().max(MAX_ID_LENGTH),
  name: z.string().refine((name) => checkName(name).ok),
})

const list = z.object({
  id: listIdSchema,
  name: listNameSchema,
  language: languageSchema,
  entries: z.array(entrySchema).min(1).max(MAX_CLASS_WORDS),
  saved,
})
const handout = list.extend({ kind: z.literal('handout'), settings })
const answer = z.tuple([
  z.int().min(0),
  z.enum(WORD_GRADES),
  z.iso.date(),
  z.string().max(MAX_DETAIL).optional(),
])
const results = list
  .extend({ kind: z.literal('results'), pupil, answers: z.array(answer) })
  .refine(({ entries, answers }) => answers.every(([entry]) => entry < entries.length))

const olderList = z.object({
  format: z.literal(2),
  name: listNameSchema,
  language: languageSchema,
  words: z.array(boardWordSchema).min(1).max(MAX_CLASS_WORDS),
  details: detailsSchema,
})
const older = z
  .discriminatedUnion('kind', [
    olderList.extend({ kind: z.literal('handout'), settings }),
    olderList.extend({ kind: z.literal('results'), pupil, saved, attempts: oldAttemptsSchema }),
  ])
  .refine(({ language, words }) => words.every((word) => isSpelled(word, language)))
  .transform((file): Handout | Results => {
    const { name, language } = file
    const entries = entriesOfWords(file.words, file.details)
    const list = { id: olderListId(name, language), name, language, entries, older: true } as const
    if (file.kind === 'handout') {
      return { ...list, kind: file.kind, settings: file.settings, saved: new Date(0).toISOString() }
    }
    const answers = olderAnswers(list, file.attempts, file.saved.slice(0, 10))
    return { ...list, kind: file.kind, pupil: file.pupil, saved: file.saved, answers }
  })

const current = z.discriminatedUnion('kind', [handout, results])

/** The schema of a hand-out or a pupil's results that says it has this format. */
export function classFileSchema(format: unknown): z.ZodType<Handout | Results> {
  return format === LIST_FORMAT ? current : older
}

export interface DroppedFile {
  fileName: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface ClassFiles {
  files: (Handout | Results)[]
  /** The files that are neither, and why. */
  unreadable: Message[]
}

const name = z.string()

/** Those that save open the save dialog, and give the path; null if the player cancels. */
export const classVerbs = {
  saveHandout: verb(z.object({ list: name, settings })).gives<Reply<string | null>>(),
  /** With all that the player has answered in the list. */
  saveResults: verb(z.object({ list: name, playerId: idSchema, pupil })).gives<
    Reply<string | null>
  >(),
  saveClassTable: verb(z.object({ name, cells: z.array(z.array(z.string())) })).gives<
    Reply<string | null>
  >(),
  /** Opens the file dialog, for any number of files. */
  pickClassFiles: verb(z.void()).gives<ClassFiles>(),
  readClassFiles: verb(
    z.array(z.object({ fileName: name, bytes: z.instanceof(Uint8Array) })).max(MAX_CLASS_FILES),
  ).gives<ClassFiles>(),
  /** Keeps a hand-out's list. It is numbered if another list has its name. */
  takeHandout: verb(handout).gives<Reply<OwnList>>(),
  /** null if it has been removed, and nothing if it is out of reach. */
  listWithId: verb(listIdSchema).gives<OwnList | null | undefined>(),
  /** For each list with any: its id, and how many of its words are due for this player. */
  dueWords: verb(z.object({ playerId: idSchema, today: z.iso.date() })).gives<
    [list: string, count: number][]
  >(),
}
