import type { Row } from './round'

/** Tips: every symbol that a row shows to have earned no pin. None of them can be in the secret. */
export function ruledOut(rows: readonly Row[]): Set<string> {
  return new Set(rows.flatMap(symbolsWithoutPin))
}

function symbolsWithoutPin({ guess, clue }: Row): string[] {
  if (typeof clue === 'string') return []
  const { black, white, fields } = clue
  if (!fields) return black + white === 0 ? [...guess] : []
  const pinned = [...guess].filter((_, field) => fields[field])
  return [...guess].filter((symbol) => !pinned.includes(symbol))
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
