import type { Api } from '../../core/api'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { rulesOf, type Setup } from '../../core/game/setup'
import type { Words } from '../../core/solver/position'
import type { Message } from '../../core/text/translator'
import type { Session } from './session.svelte'

type Kind = 'secrets' | 'guesses' | 'daily'

interface WordList {
  words: string[]
  language: string
}

/** The word lists, as main hands them over. */
export class WordLists {
  private readonly shipped = new Map<string, string[]>()

  constructor(
    private readonly api: Api,
    private readonly session: Session,
  ) {}

  /**
   * The words of a word game's length. An own list is both its secrets and its guesses, and is read
   * anew each time, as the player may have edited it.
   */
  async listFor(setup: Setup, kind: Kind): Promise<Reply<WordList>> {
    const rules = rulesOf(setup)
    const length = rules.kind === 'pins' ? rules.length : 0
    const list = await (setup.list === undefined
      ? this.shippedWords(setup.language ?? this.session.wordLanguage, kind, length)
      : this.ownWords(setup.list, length))
    const none = list.ok && list.value.words.length === 0
    return none ? fail({ key: 'refusal.noWords', values: { length } }) : list
  }

  async wordsFor(setup: Setup, kind: Kind): Promise<Reply<string[]>> {
    const list = await this.listFor(setup, kind)
    return list.ok ? ok(list.value.words) : list
  }

  /** The solver's words for a game. If a list is gone it knows none, and `fault` says why. */
  async known(setup: Setup): Promise<{ words?: Words; fault?: Message }> {
    if (rulesOf(setup).symbols !== 'letters') return {}
    const loading = this.wordsFor(setup, 'secrets')
    const [secrets, guesses] = await Promise.all([
      loading,
      setup.list === undefined ? this.wordsFor(setup, 'guesses') : loading,
    ])
    return {
      words: {
        secrets: secrets.ok ? secrets.value : [],
        guesses: guesses.ok ? guesses.value : [],
        language: setup.language,
      },
      // A friend can set a word that is longer than any shipped one, and nothing is wrong then.
      fault: secrets.ok || secrets.error.key === 'shipped.none' ? undefined : secrets.error,
    }
  }

  /** Whether a game of words has lists, and none of them holds this one. */
  async isUnlisted(setup: Setup, word: string): Promise<boolean> {
    const { secrets = [], guesses = [] } = (await this.known(setup)).words ?? {}
    return guesses.length > 0 && !guesses.includes(word) && !secrets.includes(word)
  }

  private async shippedWords(
    language: string,
    kind: Kind,
    length: number,
  ): Promise<Reply<WordList>> {
    const key = [language, kind, length].join()
    const known = this.shipped.get(key)
    if (known) return ok({ words: known, language })
    const loaded = await this.api.loadWords({ language, kind, length })
    if (!loaded.ok) return loaded
    this.shipped.set(key, loaded.value)
    return ok({ words: loaded.value, language })
  }

  private async ownWords(name: string, length: number): Promise<Reply<WordList>> {
    const list = await this.api.loadOwnList(name)
    if (!list.ok) return list
    const { words, language } = list.value
    return ok({ words: words.filter((word) => word.length === length), language })
  }
}
