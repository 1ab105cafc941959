import * as z from 'zod/mini'

/** A file that the player has handed to the window. */
export const givenFileSchema = z.object({ fileName: z.string(), bytes: z.instanceof(Uint8Array) })
export interface GivenFile {
  fileName: string
  bytes: Uint8Array<ArrayBuffer>
}

interface OfferedFolder {
  /** As it is shown and spoken. */
  name: string
  /** The names of the files that fit, the newest first. Empty when saving. */
  files: string[]
}

/** What the window's own file chooser offers. */
export type FileOffer = { title: string; folders: OfferedFolder[] } & (
  | { does: 'open'; several: boolean }
  | { does: 'save'; stem: string; kinds: string[] }
  | { does: 'folder' }
)

const index = z.int().check(z.gte(0))

/** The page chooses among what was offered, by position, and so can name no path. */
export const fileChoiceSchema = z.union([
  z.object({ folder: index, files: z.array(index) }),
  z.object({ folder: index, kind: index, stem: z.string().check(z.maxLength(100)) }),
  z.enum(['systemDialog', 'cancelled']),
])
export type FileChoice = z.infer<typeof fileChoiceSchema>
