import type { Pin } from './clue'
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

/** Easy pins: the best pin that each symbol has earned so far. */
export function bestPins(rows: readonly Row[]): Map<string, Pin> {
  const best = new Map<string, Pin>()
  for (const { guess, clue } of rows) {
    if (typeof clue === 'string') continue
    clue.fields?.forEach((pin, field) => {
      if (pin && best.get(guess.charAt(field)) !== 'black') best.set(guess.charAt(field), pin)
    })
  }
  return best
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

/** The rows, from 0, that set the two ends of that range. */
export function boundingRows(rows: readonly Row[], max: number): number[] {
  const { from, to } = openRange(rows, max)
  const alone = rows.map((row) => openRange([row], max))
  const lower = from > 1 ? [alone.findIndex((range) => range.from === from)] : []
  const upper = to < max ? [alone.findIndex((range) => range.to === to)] : []
  return [...new Set([...lower, ...upper])].sort((one, other) => one - other)
}
