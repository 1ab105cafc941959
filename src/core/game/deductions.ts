import type { Row } from './round'

/** Tips: every symbol of a row that got no pins. None of them can be in the secret. */
export function ruledOut(rows: readonly Row[]): Set<string> {
  const blank = rows.filter(({ clue }) => typeof clue !== 'string' && clue.black + clue.white === 0)
  return new Set(blank.flatMap(({ guess }) => [...guess]))
}

/** Higher/lower: the numbers that the rows still leave open, both ends included. */
export function openRange(rows: readonly Row[], max: number): { from: number; to: number } {
  let [from, to] = [1, max]
  for (const { guess, clue } of rows) {
    const number = Number(guess)
    if (clue !== 'high') from = Math.max(from, clue === 'low' ? number + 1 : number)
    if (clue !== 'low') to = Math.min(to, clue === 'high' ? number - 1 : number)
  }
  return { from, to }
}
