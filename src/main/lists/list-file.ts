// One file of the folder of own lists.
import { join } from 'node:path'
import * as z from 'zod/mini'
import {
  boardWordSchema,
  detailsSchema,
  entrySchema,
  handoutMarkSchema,
  listNameSchema,
} from '../../core/api/lists'
import type { Reply } from '../../core/api/verb'
import { languageSchema, listIdSchema } from '../../core/game/schema'
import { fail, ok } from '../../core/basics/result'
import { isSpelled } from '../../core/basics/alphabet'
import {
  entriesOfWords,
  LIST_FORMAT,
  listNameOf,
  MAX_LIST_BYTES,
  olderListId,
  type OwnList,
} from '../../core/words/own-list'
import { isNewer, parseJson } from '../disk/files'
import type { ListFiles } from '../storage/list-files'

/** Meanings and times make a stored list larger than the file that it came from. */
export const MAX_STORED_BYTES = 16 * MAX_LIST_BYTES

const time = z.int().check(z.gte(0))
/** A file that someone copied into the folder has no name in it, and goes by its own. */
const head = { name: z.optional(listNameSchema), language: languageSchema }

const current = z.object({
  ...head,
  format: z.literal(LIST_FORMAT),
  id: z.optional(listIdSchema),
  changed: z._default(time, 0),
  handout: z.optional(handoutMarkSchema),
  entries: z.array(z.extend(entrySchema, { changed: z.optional(time) })).check(z.minLength(1)),
  words: z._default(z.array(z.string()), []),
  removed: z._default(z.array(z.tuple([z.string(), time])), []),
  /** What the list held before it was last replaced. */
  replaced: z.optional(
    z.object({ language: languageSchema, entries: z.array(entrySchema).check(z.minLength(1)) }),
  ),
})

const older = z.pipe(
  z
    .object({
      ...head,
      format: z.literal([1, 2]),
      words: z.array(boardWordSchema).check(z.minLength(1)),
      details: detailsSchema,
    })
    .check(z.refine(({ language, words }) => words.every((word) => isSpelled(word, language)))),
  z.transform(({ details, ...list }): z.infer<typeof current> => ({
    ...list,
    format: LIST_FORMAT,
    changed: 0,
    entries: entriesOfWords(list.words, details),
    removed: [],
  })),
)

export type ListRecord = Omit<z.infer<typeof current>, 'format'> & Pick<OwnList, 'id' | 'name'>

export async function readListRecord(
  folder: ListFiles,
  fileName: string,
): Promise<Reply<ListRecord>> {
  const file = join(folder.path, fileName)
  const text = await folder.read(fileName, MAX_STORED_BYTES)
  if (!text.ok) return text
  const json = parseJson(text.value)
  if (isNewer(json, LIST_FORMAT)) return fail({ key: 'lists.fault.newer', values: { file } })
  const found = z.union([current, older]).safeParse(json).data
  if (!found) return fail({ key: 'lists.stored.damaged', values: { file } })
  const { name = listNameOf(fileName), id = olderListId(name, found.language) } = found
  if (folder.isRemoved(id)) return fail({ key: 'lists.stored.removed', values: { file } })
  return ok({ ...found, id, name })
}

/** An exported list has neither id nor name, so importing it makes a list of its own. */
export function listJson(
  list: ListRecord | Pick<OwnList, 'language' | 'entries' | 'words'>,
): string {
  return `${JSON.stringify({ format: LIST_FORMAT, ...list }, null, 2)}\n`
}
