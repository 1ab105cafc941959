import * as z from 'zod'
import { MAX_CLASS_FILES } from '../class/file-ending'
import { attemptsSchema, settingsSchema } from '../class/schema'
import { languageSchema, MAX_ID_LENGTH } from '../game/schema'
import { checkName } from '../basics/players'
import type { Message } from '../text/translator'
import { isSpelled } from '../basics/alphabet'
import { checkListName } from '../words/own-list'
import { boardWordSchema, detailsSchema, type OwnList } from './lists'
import { verb, type Reply } from './verb'

/** So that a class's table stays one that can be shown. */
export const MAX_CLASS_WORDS = 2000

/** Both kinds of file are also word lists in our own format. */
const list = {
  format: z.literal(2),
  name: z.string().refine((name) => checkListName(name).ok),
  language: languageSchema,
  words: z.array(boardWordSchema).min(1).max(MAX_CLASS_WORDS),
  details: detailsSchema,
}
const handout = z.object({ ...list, kind: z.literal('handout'), settings: settingsSchema })
const pupil = z.object({
  id: z.string().max(MAX_ID_LENGTH),
  name: z.string().refine((name) => checkName(name).ok),
})
const results = z.object({
  ...list,
  kind: z.literal('results'),
  pupil,
  saved: z.iso.datetime({ offset: true }),
  attempts: attemptsSchema,
})

export const classFileSchema = z
  .discriminatedUnion('kind', [handout, results])
  .refine(({ language, words }) => words.every((word) => isSpelled(word, language)))

export type Handout = z.infer<typeof handout>
export type Results = z.infer<typeof results>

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
  saveHandout: verb(z.object({ list: name, settings: settingsSchema })).gives<
    Reply<string | null>
  >(),
  /** `handout` is the list's name for the teacher, if it has another here. */
  saveResults: verb(
    z.object({ list: name, handout: name.optional(), pupil, attempts: attemptsSchema }),
  ).gives<Reply<string | null>>(),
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
}
