/** An Enter this soon after a result, or after a typed symbol, was meant for a guess. */
const AFTER_MS = { result: 500, symbol: 3000 }

/** Whoever types on past a round's end, as against the clock, must not wipe its result unseen. */
export class StrayEnter {
  private until = -Infinity

  /** `halfTyped`: the round ended under the player's hands. */
  finished(at: number, halfTyped: boolean): void {
    this.until = at + (halfTyped ? AFTER_MS.symbol : AFTER_MS.result)
  }

  /** For each key on a result. Gives true for an Enter that is to do nothing. */
  takes(key: string, at: number): boolean {
    if (/^[\p{L}\p{N}]$/u.test(key)) this.until = at + AFTER_MS.symbol
    if (key !== 'Enter' || at >= this.until) return false
    this.until = Math.min(this.until, at + AFTER_MS.result)
    return true
  }
}
