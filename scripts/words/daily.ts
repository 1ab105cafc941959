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
