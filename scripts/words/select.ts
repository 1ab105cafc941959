import { isSpelled } from '../../src/core/basics/alphabet'
import { SHIPPED_LENGTH } from '../../src/core/words/schema'
import { spell } from '../../src/core/words/spelling'
import type { Dictionary } from './recipe'

export interface Ingredients extends Dictionary {
  language: string
  /** In lower case, the commonest first. */
  frequent: string[]
  blocked: string[]
  denied: string[]
  allowed: string[]
  notInSecrets?: RegExp | undefined
}

export interface Lists {
  /** Each secret as the board spells it, and as it is written. */
  secrets: Map<string, string>
  guesses: string[]
}

/** Frequent base forms, less the blocklists, plus allow.txt, less deny.txt. */
export function selectWords(ingredients: Ingredients): Lists {
  const { language, baseForms, forms, frequent, blocked, denied, allowed } = ingredients
  const { min, max } = SHIPPED_LENGTH
  /** Of words that the board spells alike, the last one stays. */
  const playable = (words: string[]): Map<string, string> =>
    new Map(
      words
        .filter((word) => word.length <= max)
        .map((word) => [spell(word, language), word] as const)
        .filter(([word]) => word.length >= min && word.length <= max && isSpelled(word, language)),
    )

  const isFair = (word: string): boolean => !ingredients.notInSecrets?.test(word)

  const known = new Set(forms)
  const deniedWords = playable(denied)
  const problems = allowed.flatMap((word) => {
    const [spelled] = playable([word]).keys()
    if (!spelled || !isFair(word)) return [`"${word}" cannot be a secret`]
    if (!known.has(word)) return [`"${word}" is not in the dictionary`]
    return deniedWords.has(spelled) ? [`"${word}" is also in deny.txt`] : []
  })
  if (problems.length > 0) throw new Error(`${language}/allow.txt: ${problems.join('; ')}`)

  const asWritten = new Map(baseForms.map((word) => [word.toLowerCase(), word]))
  const blockedWords = playable(blocked)
  const common = frequent.flatMap((word) => asWritten.get(word) ?? []).filter(isFair)
  const candidates = [...playable(common.reverse())]
  const secrets = new Map([
    ...candidates.filter(([word]) => !blockedWords.has(word) && !deniedWords.has(word)),
    ...playable(allowed),
  ])
  return {
    secrets: new Map([...secrets].sort(([a], [b]) => (a < b ? -1 : 1))),
    guesses: [...playable([...known]).keys()].sort(),
  }
}
