/** What stands between a word and its meaning. The dash of `der Löffel, -` is its plural. */
const PAIR_SIGN =
  /(?<=[^\s,])(?:\p{Zs}{1,9}(?:[-–—→]|--|--?>)\p{Zs}|\p{Zs}{0,9}(?:=>?|:?:\p{Zs}|::|[._…]{3,80} ))|(?<=\p{L})(?: {3,40}|:)(?=\p{L})/u

/** These have other uses too, so they count only where most lines have one. */
const LOOSE_SIGN = /(?<=[\p{L})]{3})(?:[-–—]\p{Zs}|\p{Zs}?[–—](?=\p{L}{2})|\p{Zs}\/\p{Zs})/u
const IN_BRACKETS =
  /^([^()]{3,100}) \(((?![mfn] |\p{L}{1,2} (?:sb|sth|qn|qch?)\b)\p{L}[\p{L}'’ -]{2}[^()]*)\) *$/u

/** `chat - cat`, `chat = cat` or `chat: cat` as two cells, and any other line as one. */
export function splitPair(line: string, signs = PAIR_SIGN): string[] {
  const sign = signs.exec(line)
  return sign ? [line.slice(0, sign.index), line.slice(sign.index + sign[0].length)] : [line]
}

/** Also `chat / cat` and `chat (cat)`. */
export function splitLoosePair(line: string): string[] {
  const pair = splitPair(line, LOOSE_SIGN)
  return pair.length > 1 ? pair : (IN_BRACKETS.exec(line)?.slice(1) ?? splitPair(line))
}
