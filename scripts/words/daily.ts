import { createHash } from 'node:crypto'

const DAILY_LENGTH = 5

/** The five-letter secrets, shuffled by sorting on a hash that the language seeds. */
export function dailyOrder(secrets: string[], language: string): string[] {
  const key = (word: string): string =>
    createHash('sha256').update(`daily ${language} ${word}`).digest('hex')
  return secrets
    .filter((word) => word.length === DAILY_LENGTH)
    .sort((a, b) => (key(a) < key(b) ? -1 : 1))
}

/**
 * A day's secret must be the same in every version. So only a denied word gives way, in its place,
 * to the first of `secrets` that has no day yet.
 */
export function replaceDenied(frozen: string[], denied: Set<string>, secrets: string[]): string[] {
  const spare = secrets.filter((word) => !frozen.includes(word))
  return frozen.map((word) => {
    if (!denied.has(word) && !secrets.includes(word)) {
      throw new Error(`The daily word ${word} is no secret: put it in allow.txt or deny.txt`)
    }
    const kept = denied.has(word) ? spare.shift() : word
    if (!kept) throw new Error(`No secret is left to replace the daily word ${word}`)
    return kept
  })
}
