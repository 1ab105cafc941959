import type { Reply } from '../../core/api/verb'
import { rulesOf, type Setup } from '../../core/game/setup'
import { fail, ok } from '../../core/result'
import { api } from './api'
import { session } from './session.svelte'

type Kind = 'secrets' | 'guesses' | 'daily'

const shipped = new Map<string, string[]>()

/**
 * The words of a word game's length. An own list is both its secrets and its guesses, and is read
 * anew each time, as the player may have edited it.
 */
export async function wordsFor(setup: Setup, kind: Kind): Promise<Reply<string[]>> {
  const rules = rulesOf(setup)
  const length = rules.kind === 'pins' ? rules.length : 0
  const words = await (setup.list === undefined
    ? shippedWords(setup.language ?? session.wordLanguage, kind, length)
    : ownWords(setup.list, length))
  const none = words.ok && words.value.length === 0
  return none ? fail({ key: 'refusal.noWords', values: { length } }) : words
}

async function shippedWords(
  language: string,
  kind: Kind,
  length: number,
): Promise<Reply<string[]>> {
  const key = [language, kind, length].join()
  const known = shipped.get(key)
  if (known) return ok(known)
  const loaded = await api.loadWords({ language, kind, length })
  if (loaded.ok) shipped.set(key, loaded.value)
  return loaded
}

async function ownWords(name: string, length: number): Promise<Reply<string[]>> {
  const list = await api.loadOwnList(name)
  return list.ok ? ok(list.value.words.filter((word) => word.length === length)) : list
}

let dictionary: { words: string[]; set: Set<string> } | undefined

/** Loaded before a real-words round is shown, so that playing a row never has to wait. */
export async function loadDictionary(setup: Setup): Promise<Reply<void>> {
  if (!setup.realWords) return ok(undefined)
  const words = await wordsFor(setup, 'guesses')
  if (!words.ok) dictionary = undefined
  else if (dictionary?.words !== words.value) {
    dictionary = { words: words.value, set: new Set(words.value) }
  }
  return words.ok ? ok(undefined) : words
}

export function loadedDictionary(): ReadonlySet<string> | undefined {
  return dictionary?.set
}
