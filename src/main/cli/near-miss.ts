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
    flags.find((flag) => flag.length >= shortest && isWithin(letters, lettersOf(flag), slips))
  const byFirstWord = flags.find((flag) => flag.startsWith(`--${letters}-`))
  // The nearest first: `--import-csv` is only two slips from `--export-csv`.
  return byFirstWord ?? within(1) ?? within(2, LONG)
}

function lettersOf(flag: string): string {
  return flag.toLowerCase().replace(/[-–—_]/g, '')
}

/** A slip is a letter that is wrong, missing, extra, or swapped with the next. */
function isWithin(a: string, b: string, slips: number): boolean {
  if (a === b) return true
  if (a[0] === b[0]) return isWithin(a.slice(1), b.slice(1), slips)
  if (slips === 0) return false
  const after = (inA: number, inB: number): boolean =>
    isWithin(a.slice(inA), b.slice(inB), slips - 1)
  const swapped = a[0] === b[1] && a[1] === b[0]
  return after(1, 1) || after(0, 1) || after(1, 0) || (swapped && after(2, 2))
}
