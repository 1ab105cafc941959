import * as z from 'zod'
import { PAPERS } from '../country'
import { GRADES, isGameId, isPuzzle } from '../game/games'
import { languageSchema } from '../game/schema'
import { MAX_TASKS } from '../sheets/sheet'
import { entrySchema } from './lists'
import { verb, type Reply } from './verb'

const content = z.union([
  z.object({
    /** An own list's name, or words that are in no list. */
    list: z
      .string()
      .or(z.object({ name: z.string(), language: languageSchema, entries: z.array(entrySchema) })),
    count: z.int().min(1).max(MAX_TASKS).optional(),
  }),
  z.object({
    game: z.string().refine((id) => isGameId(id) && isPuzzle(id)),
    /** A puzzle is made for each. */
    grades: z.array(z.int().min(GRADES.min).max(GRADES.made)).min(1).max(MAX_TASKS),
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
