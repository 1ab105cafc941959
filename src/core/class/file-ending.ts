/** Of a hand-out, and of a pupil's results. It stands apart so that the window needs no zod to know them. */
export const CLASS_ENDING = 'pinwise'
export const MAX_CLASS_BYTES = 4_000_000
export const MAX_CLASS_FILES = 500
/** So that a class’s table stays one that can be shown. */
export const MAX_CLASS_WORDS = 2000

export function isClassFile(fileName: string): boolean {
  return fileName.toLowerCase().endsWith(`.${CLASS_ENDING}`)
}
