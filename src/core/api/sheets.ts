import * as z from 'zod/mini'
import { PAPERS } from '../country'
import { GRADES, isGameId, isPuzzle } from '../game/games'
import { languageSchema } from '../game/schema'
import { MAX_TASKS } from '../sheets/sheet'
import { entrySchema } from './lists'
import { verb, type Reply } from './verb'

const content = z.union([
  z.object({
    /** An own list's name, or words that are in no list. */
    list: z.union([
      z.string(),
      z.object({ name: z.string(), language: languageSchema, entries: z.array(entrySchema) }),
    ]),
    count: z.optional(z.int().check(z.gte(1), z.lte(MAX_TASKS))),
  }),
  z.object({
    game: z.string().check(z.refine((id) => isGameId(id) && isPuzzle(id))),
    /** A puzzle is made for each. */
    grades: z
      .array(z.int().check(z.gte(GRADES.min), z.lte(GRADES.made)))
      .check(z.minLength(1), z.maxLength(MAX_TASKS)),
  }),
])
const order = z.object({ content, paper: z.enum(PAPERS), answers: z.boolean() })

export type SheetContent = z.infer<typeof content>

export const sheetVerbs = {
  /** Opens the save dialog, and gives the PDF's path; null if the player cancels. */
  saveSheet: verb(order).gives<Reply<string | null>>(),
  /** Opens the print dialog; false if the player cancels. */
  printSheet: verb(order).gives<Reply<boolean>>(),
}
