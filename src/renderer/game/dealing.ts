import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { Code } from '../../core/game/clue'
import { drawSecret, drawWord } from '../../core/game/draw'
import { GRADES, isPuzzle } from '../../core/game/games'
import { seededRandom } from '../../core/game/random'
import type { Origin, Round } from '../../core/game/round'
import { rulesOf, type Setup } from '../../core/game/setup'
import { takeSecret } from '../../core/game/start'
import type { Environment } from './environment'

interface Dealt {
  round: Round
  /** The secrets that still wait for their rounds. */
  queue: Code[]
}

/** Makes new rounds, and holds the words that the round on the table accepts. */
export class Dealer {
  private readonly random = seededRandom(crypto.getRandomValues(new Int32Array(1))[0] ?? 0)
  private accepted: { words: string[]; set: Set<string> } | undefined

  constructor(private readonly environment: Environment) {}

  get dictionary(): ReadonlySet<string> | undefined {
    return this.accepted?.set
  }

  /** Starts with a letter, and sorts by time, so that rounds of one second keep their order. */
  newId(): string {
    return `r${this.environment.clock.now().getTime().toString(36)}-${crypto.randomUUID().slice(0, 8)}`
  }

  /** A new round: with the first waiting secret that fits, or else with a drawn one. */
  async deal(setup: Setup, queue: Code[], origin: Origin): Promise<Reply<Dealt>> {
    const { api, session, words, solver } = this.environment
    const rules = rulesOf(setup)
    const { secret, rest } = takeSecret(queue, rules)
    if (secret !== undefined) {
      const { realWords: _, ...anyLetters } = setup
      return ok({ round: { setup: anyLetters, secret, origin, moves: [] }, queue: rest })
    }
    const drawn = (secret: Code, from: Setup, more?: Pick<Round, 'given'>): Reply<Dealt> =>
      ok({ round: { setup: from, secret, origin: 'drawn', moves: [], ...more }, queue })
    if (rules.kind === 'pins' && isPuzzle(setup.game)) {
      const { grade = GRADES.min } = setup
      const puzzle = await solver.ask('puzzle', { rules, grade, seed: this.random(2 ** 31) })
      const given = puzzle.rows.map(({ guess }) => guess)
      return drawn(puzzle.secret, { ...setup, grade }, { given })
    }
    if (rules.symbols !== 'letters') return drawn(drawSecret(rules, this.random), setup)

    const list = await words.listFor(setup, 'secrets')
    if (!list.ok) return list
    const from = { ...setup, language: list.value.language }
    const key = [from.game, from.language, from.list].join('|')
    const bag = drawWord(list.value.words, session.bags[key], this.random)
    session.bags[key] = bag
    void api.saveBag({ playerId: session.player.id, key, bag })
    return drawn(bag.last, from)
  }

  /** Before a real-words round is shown, so that playing a row never has to wait. */
  async loadDictionary(setup: Setup): Promise<void> {
    if (!setup.realWords) return
    const words = await this.environment.words.wordsFor(setup, 'guesses')
    if (!words.ok) {
      this.accepted = undefined
      this.environment.emit({ type: 'trouble', message: words.error })
    } else if (this.accepted?.words !== words.value) {
      this.accepted = { words: words.value, set: new Set(words.value) }
    }
  }
}
