import * as z from 'zod'
import { PAPERS } from '../country'
import { GRADES, isGameId, isPuzzle } from '../game/games'
import { MAX_TASKS } from '../sheets/sheet'
import { verb, type Reply } from './verb'

const content = z.union([
  z.object({ list: z.string() }),
  z.object({
    game: z.string().refine((id) => isGameId(id) && isPuzzle(id)),
    /** A puzzle is made for each. */
    grades: z.array(z.int().min(GRADES.min).max(GRADES.made)).min(1).max(MAX_TASKS),
  }),
])
const order = z.object({ content, paper: z.enum(PAPERS) })

export type SheetContent = z.infer<typeof content>

export const sheetVerbs = {
  /** Opens the save dialog, and gives the PDF's path; null if the player cancels. */
  saveSheet: verb(order).gives<Reply<string | null>>(),
  /** Opens the print dialog; false if the player cancels. */
  printSheet: verb(order).gives<Reply<boolean>>(),
}
