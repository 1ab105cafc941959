import * as z from 'zod/mini'
import { WORD_LENGTH } from '../game/rules'
import { languageSchema } from '../game/schema'
import { fail, ok, type Result } from '../basics/result'
import { isSpelled } from '../basics/alphabet'

export const WORD_LIST_KINDS = ['secrets', 'guesses', 'daily'] as const

export type WordListKind = (typeof WORD_LIST_KINDS)[number]

export const SHIPPED_LENGTH = { min: WORD_LENGTH.min, max: WORD_LENGTH.shipped } as const

/** Long guesses are so many that each length has a file, which no other game has to read. */
const LONG_GUESSES = [7, 8]

/** The file in a language's folder that holds the words of this length. */
export function listFile(kind: WordListKind, length: number): string {
  return kind === 'guesses' && LONG_GUESSES.includes(length)
    ? `guesses-${length}.json`
    : `${kind}.json`
}

export const DESCRIPTIONS_FILE = 'descriptions.json'

/** By board spelling: a secret's written form, and its meaning if it has one. */
export const descriptionsSchema = z.object({
  format: z.literal(1),
  words: z.record(z.string(), z.tuple([z.string(), z.optional(z.string())])),
})

const wordListSchema = z.object({
  format: z.literal(1),
  language: languageSchema,
  words: z.array(z.string()).check(z.minLength(1)),
})

export type WordList = z.infer<typeof wordListSchema>

export interface WordListFault {
  fault: 'json' | 'shape' | 'character' | 'length' | 'duplicate' | 'order'
  /** The word; for `json` what the parser says, and for `shape` the place in the file. */
  at: string
}

/** Reads a list in the shipped format. The order of the daily secrets is their calendar. */
export function parseWordList(text: string, kind: WordListKind): Result<WordList, WordListFault[]> {
  let json: unknown
  try {
    json = JSON.parse(text.replace(/^\uFEFF/, ''))
  } catch (error) {
    return fail([{ fault: 'json', at: (error as Error).message }])
  }
  const list = wordListSchema.safeParse(json)
  if (!list.success) {
    return fail(
      list.error.issues.map(({ path }) => ({ fault: 'shape', at: path.join('.') || '{}' })),
    )
  }
  const faults: WordListFault[] = []
  const seen = new Set<string>()
  let previous = ''
  for (const word of list.data.words) {
    if (!isSpelled(word, list.data.language)) faults.push({ fault: 'character', at: word })
    else if (word.length < SHIPPED_LENGTH.min || word.length > SHIPPED_LENGTH.max)
      faults.push({ fault: 'length', at: word })
    else if (seen.has(word)) faults.push({ fault: 'duplicate', at: word })
    else {
      if (kind !== 'daily' && word < previous) faults.push({ fault: 'order', at: word })
      seen.add(word)
      previous = word
    }
  }
  return faults.length > 0 ? fail(faults) : ok(list.data)
}
