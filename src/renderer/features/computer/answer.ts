import type { Pins } from '../../../core/game/clue'

/**
 * A typed answer: `21` or `2 1` is two black and one white, `4` four black, and nothing no pins.
 * A number above 9 needs the space: `10 0`. null if it cannot be read.
 */
export function readAnswer(text: string): Pins | null {
  const typed = text.trim()
  const found = /^(\d?)(\d?)$/.exec(typed) ?? /^(\d\d?) *[ ,/+] *(\d\d?)$/.exec(typed)
  return found && { black: Number(found[1]), white: Number(found[2]) }
}

export function writeAnswer({ black, white }: Pins): string {
  return [black, white].join(black > 9 || white > 9 ? ' ' : '')
}
