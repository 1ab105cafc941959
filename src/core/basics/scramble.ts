/**
 * Maps each 32-bit number to another, one to one, so that neighbours look unrelated. Daily secrets
 * and challenge codes rest on these exact values: they must never change.
 */
export function scramble(number: number): number {
  let value = (number + 0x50494e57) | 0
  for (let step = 0; step < 3; step++) {
    value = Math.imul(value ^ (value >>> 15), 0x9e3779b1)
  }
  return (value ^ (value >>> 16)) >>> 0
}
