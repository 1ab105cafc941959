import { distance } from 'fastest-levenshtein'

/** GTK's window name, which is one letter from `--game`. */
const NOT_OURS = ['--name']
/** In a flag of this length, dashes included, two slips still leave no doubt. */
const LONG = 10

/** The flag that `typed` is a slip for, if any. Chromium's switches are all further from ours. */
export function nearMiss(typed: string, flags: readonly string[]): string | undefined {
  // A word processor turns `--` into a dash.
  if (!/^[-–—]/.test(typed) || NOT_OURS.includes(typed)) return undefined
  const letters = lettersOf(typed)
  if (letters === 'language') return '--lang'
  const within = (slips: number, shortest = 0): string | undefined =>
    flags.find((flag) => flag.length >= shortest && slipsBetween(letters, lettersOf(flag)) <= slips)
  const byFirstWord = flags.find((flag) => flag.startsWith(`--${letters}-`))
  // The nearest first: `--import-csv` is only two slips from `--export-csv`.
  return byFirstWord ?? within(1) ?? within(2, LONG)
}

function lettersOf(flag: string): string {
  return flag.toLowerCase().replace(/[-–—_]/g, '')
}

/** Two letters that are swapped make two edits, but one slip. */
function slipsBetween(a: string, b: string): number {
  const sorted = (letters: string): string => [...letters].sort().join('')
  return distance(a, b) / (sorted(a) === sorted(b) ? 2 : 1)
}
