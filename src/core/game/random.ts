import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Gives a whole number from 0 up to, but not including, the bound. */
export type Random = (bound: number) => number

export function seededRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed)
  // Its first numbers follow the seed closely; a jump makes neighbouring seeds unrelated.
  generator.jump()
  return (bound) => uniformInt(generator, 0, bound - 1)
}
