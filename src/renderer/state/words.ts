import type { Reply } from '../../core/api/verb'
import { rulesOf, type Setup } from '../../core/game/setup'
import { fail, ok } from '../../core/result'
import { api } from './api'
import { session } from './session.svelte'

type Kind = 'secrets' | 'guesses' | 'daily'

interface WordList {
  words: string[]
  language: string
}

const shipped = new Map<string, string[]>()

/**
 * The words of a word game's length. An own list is both its secrets and its guesses, and is read
 * anew each time, as the player may have edited it.
 */
export async function listFor(setup: Setup, kind: Kind): Promise<Reply<WordList>> {
  const rules = rulesOf(setup)
  const length = rules.kind === 'pins' ? rules.length : 0
  const list = await (setup.list === undefined
    ? shippedWords(setup.language ?? session.wordLanguage, kind, length)
    : ownWords(setup.list, length))
  const none = list.ok && list.value.words.length === 0
  return none ? fail({ key: 'refusal.noWords', values: { length } }) : list
}

export async function wordsFor(setup: Setup, kind: Kind): Promise<Reply<string[]>> {
  const list = await listFor(setup, kind)
  return list.ok ? ok(list.value.words) : list
}

async function shippedWords(
  language: string,
  kind: Kind,
  length: number,
): Promise<Reply<WordList>> {
  const key = [language, kind, length].join()
  const known = shipped.get(key)
  if (known) return ok({ words: known, language })
  const loaded = await api.loadWords({ language, kind, length })
  if (!loaded.ok) return loaded
  shipped.set(key, loaded.value)
  return ok({ words: loaded.value, language })
}

async function ownWords(name: string, length: number): Promise<Reply<WordList>> {
  const list = await api.loadOwnList(name)
  if (!list.ok) return list
  const { words, language } = list.value
  return ok({ words: words.filter((word) => word.length === length), language })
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
