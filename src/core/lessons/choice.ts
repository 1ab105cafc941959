import { scoreGuess, type Code } from '../game/clue'
import { drawSecret } from '../game/draw'
import type { Random } from '../game/random'
import type { Row } from '../game/round'
import type { PinRules } from '../game/rules'
import { slipsOf } from '../game/slips'
import { fittingSecrets } from '../reasoning/rows'

/** A few secrets are left, and it matters which of them is tried. */
export interface Choice {
  secret: Code
  rows: Row[]
  open: Code[]
  /** It earns other pins from each secret that is left, and `poor` does not. */
  good: Code
  poor: Code
}

const OPEN = 4

/** The largest group of secrets that give a guess the same pins. */
export function lookalikes(rules: PinRules, open: readonly Code[], guess: Code): Code[] {
  return open
    .map((secret) => {
      const row = { guess, clue: scoreGuess(secret, guess) }
      return open.filter((other) => slipsOf(rules, [row], other).length === 0)
    })
    .reduce((most, group) => (group.length > most.length ? group : most))
}

export function makeChoice(rules: PinRules, random: Random): Choice {
  for (;;) {
    const secret = drawSecret(rules, random)
    const guesses = [drawSecret(rules, random), drawSecret(rules, random)]
    const rows = guesses.map((guess) => ({ guess, clue: scoreGuess(secret, guess) }))
    const open = fittingSecrets(rules, rows)
    if (open.length !== OPEN || guesses[0] === guesses[1]) continue
    const good = open.find((guess) => lookalikes(rules, open, guess).length === 1)
    const poor = open.find((guess) => lookalikes(rules, open, guess).length > 1)
    if (good && poor) return { secret, rows, open, good, poor }
  }
}
