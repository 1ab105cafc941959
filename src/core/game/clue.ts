/** A secret or a guess: one character per field (`THIS`, `1524`), or a number in higher/lower. */
export type Code = string

export interface Pins {
  black: number
  white: number
  /** With easy pins: the pin that each field of the guess earned. */
  fields?: (Pin | null)[]
  /** In practice: the fields whose letter is right but for its accent. */
  accents?: number[]
}

export type Direction = 'low' | 'high' | 'correct'

export type Clue = Pins | Direction

export type Pin = 'black' | 'white'

/** Each symbol of the secret earns one pin at most, so repeats are counted by the smaller share. */
export function scoreGuess(secret: Code, guess: Code): Pins {
  const pins = { black: 0, white: 0 }
  const unmatched: string[] = []
  for (let field = 0; field < secret.length; field++) {
    if (secret[field] === guess[field]) pins.black++
    else unmatched.push(secret.charAt(field))
  }
  for (let field = 0; field < guess.length; field++) {
    const at = secret[field] === guess[field] ? -1 : unmatched.indexOf(guess.charAt(field))
    if (at < 0) continue
    unmatched[at] = ''
    pins.white++
  }
  return pins
}

/** For each field of the guess: the pin it earned, and from which field of the secret. */
export function explainPins(secret: Code, guess: Code): ({ pin: Pin; from: number } | null)[] {
  const unclaimed = [...secret].map((symbol, field) => (symbol === guess[field] ? null : symbol))
  return [...guess].map((symbol, field) => {
    if (symbol === secret[field]) return { pin: 'black', from: field }
    const from = unclaimed.indexOf(symbol)
    if (from < 0) return null
    unclaimed[from] = null
    return { pin: 'white', from }
  })
}

/** Easy pins: black is given first, then white from the left. */
export function scoreFields(secret: Code, guess: Code): Pins & { fields: (Pin | null)[] } {
  const fields = explainPins(secret, guess).map((earned) => earned?.pin ?? null)
  return { ...scoreGuess(secret, guess), fields }
}

export function compareGuess(secret: Code, guess: Code): Direction {
  const difference = Number(guess) - Number(secret)
  if (difference === 0) return 'correct'
  return difference < 0 ? 'low' : 'high'
}
