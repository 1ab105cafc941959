/** What stands between a word and its meaning. The dash of `der Löffel, -` is its plural. */
const PAIR_SIGN =
  /(?<=[^\s,])(?: {1,9}(?:[-–—→]|--|->) | {0,9}(?:=>?|: ))|(?<=\p{L}) {3,40}(?=\p{L})/u

/** `chat - cat`, `chat = cat` or `chat: cat` as two cells, and any other line as one. */
export function splitPair(line: string): string[] {
  const sign = PAIR_SIGN.exec(line)
  return sign ? [line.slice(0, sign.index), line.slice(sign.index + sign[0].length)] : [line]
}
