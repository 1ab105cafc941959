import { spell } from '../../src/core/words/spelling'
import type { Dictionary } from './recipe'

export interface Ingredients extends Dictionary {
  language: string
  frequent: string[]
  blocked: string[]
  denied: string[]
  allowed: string[]
  notInSecrets?: RegExp | undefined
}

export interface Lists {
  secrets: string[]
  guesses: string[]
}

/** Frequent base forms, less the blocklists, plus allow.txt, less deny.txt. */
export function selectWords(ingredients: Ingredients): Lists {
  const { language, baseForms, forms, frequent, blocked, denied, allowed } = ingredients
  const playable = (words: string[]): Set<string> =>
    new Set(words.map((word) => spell(word, language)).filter((word) => /^[A-Z]{3,6}$/.test(word)))
  const isFair = (word: string): boolean => !ingredients.notInSecrets?.test(word)

  const known = new Set(forms.map((word) => word.toLowerCase()))
  const deniedWords = playable(denied)
  const problems = allowed.flatMap((word) => {
    const [spelled] = playable([word])
    if (!spelled || !isFair(word)) return [`"${word}" cannot be a secret of 3 to 6 letters A–Z`]
    if (!known.has(word)) return [`"${word}" is not in the dictionary`]
    return deniedWords.has(spelled) ? [`"${word}" is also in deny.txt`] : []
  })
  if (problems.length > 0) throw new Error(`${language}/allow.txt: ${problems.join('; ')}`)

  const common = new Set(frequent)
  const blockedWords = playable(blocked)
  const candidates = [...playable(baseForms.filter((word) => common.has(word) && isFair(word)))]
  const secrets = new Set([
    ...candidates.filter((word) => !blockedWords.has(word) && !deniedWords.has(word)),
    ...playable(allowed),
  ])
  return { secrets: [...secrets].sort(), guesses: [...playable(forms)].sort() }
}
