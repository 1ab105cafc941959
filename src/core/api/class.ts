import * as z from 'zod/mini'
import { isSpelled } from '../basics/alphabet'
import { checkName } from '../basics/players'
import { isClassFile, MAX_CLASS_FILES, MAX_CLASS_WORDS } from '../class/file-ending'
import type { GivenAnswer, Handout } from '../class/files'
import type { Marks } from '../class/marks'
import { oldAttemptsSchema } from '../game/facts'
import { WORD_GRADES, type WordGrade } from '../game/practice'
import {
  idSchema,
  languageSchema,
  listIdSchema,
  MAX_ID_LENGTH,
  practiceSettingsSchema as settings,
} from '../game/schema'
import type { Message } from '../text/translator'
import { entriesOfWords, MAX_DETAIL } from '../words/own-list'
import { boardWordSchema, detailsSchema, entrySchema, listNameSchema, type OwnList } from './lists'
import { verb, type Reply } from './verb'

const saved = z.iso.datetime({ offset: true })
const pupil = z.object({
  id: z.string().check(z.maxLength(MAX_ID_LENGTH)),
  name: z.string().check(z.refine((name) => checkName(name).ok)),
})

const entries = z.array(entrySchema).check(z.minLength(1), z.maxLength(MAX_CLASS_WORDS))
const olderHead = z.object({ name: listNameSchema, language: languageSchema })
const head = z.extend(olderHead, { id: listIdSchema, saved })
const handout = z.extend(head, {
  kind: z.literal('handout'),
  settings,
  older: z.optional(z.literal(true)),
})
/** Checked by hand, as a class may have a million: zod's tuples take over a second for those. */
const answers = z.custom<GivenAnswer[]>((all) => Array.isArray(all) && all.every(isAnswer))

function isAnswer(answer: unknown): boolean {
  if (!Array.isArray(answer)) return false
  const [entry, grade, date, first = ''] = answer as [number, WordGrade, unknown, unknown]
  const texts = typeof date === 'string' && typeof first === 'string' && first.length <= MAX_DETAIL
  return texts && Number.isInteger(entry) && entry >= 0 && WORD_GRADES.includes(grade)
}

/** Of a hand-out or a pupil's results: the schemas of its list, and of the rest. */
export const classSchemas = {
  current: {
    list: z.pipe(
      z.object({ entries }),
      z.transform((file) => file.entries),
    ),
    rest: z.discriminatedUnion('kind', [
      handout,
      z.extend(head, { kind: z.literal('results'), pupil, answers }),
    ]),
  },
  older: {
    list: z.pipe(
      z
        .object({
          format: z.literal(2),
          language: languageSchema,
          words: z.array(boardWordSchema).check(z.minLength(1), z.maxLength(MAX_CLASS_WORDS)),
          details: detailsSchema,
        })
        .check(z.refine(({ language, words }) => words.every((word) => isSpelled(word, language)))),
      z.transform(({ words, details }) => entriesOfWords(words, details)),
    ),
    rest: z.discriminatedUnion('kind', [
      z.extend(olderHead, { kind: z.literal('handout'), settings }),
      z.extend(olderHead, {
        kind: z.literal('results'),
        pupil,
        saved,
        attempts: oldAttemptsSchema,
      }),
    ]),
  },
}

export interface DroppedFile {
  fileName: string
  bytes: Uint8Array<ArrayBuffer>
}

export interface ClassFiles {
  results: Marks[]
  /** The first, if there are several. */
  handout?: Handout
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
  /** Each by its path, which spares copying it to the window and back, or else by its bytes. */
  readClassFiles: verb(
    z
      .array(
        z.union([
          name.check(z.refine(isClassFile)),
          z.object({ fileName: name, bytes: z.instanceof(Uint8Array) }),
        ]),
      )
      .check(z.maxLength(MAX_CLASS_FILES)),
  ).gives<ClassFiles>(),
  /** Keeps a hand-out's list. It is numbered if another list has its name. */
  takeHandout: verb(z.extend(handout, { entries })).gives<Reply<OwnList>>(),
  /** null if it has been removed, and nothing if it is out of reach. */
  listWithId: verb(listIdSchema).gives<OwnList | null | undefined>(),
  /** For each list with any: its id, and how many of its words are due for this player. */
  dueWords: verb(z.object({ playerId: idSchema, today: z.iso.date() })).gives<
    [list: string, count: number][]
  >(),
}
