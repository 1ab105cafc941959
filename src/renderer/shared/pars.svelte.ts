import { SvelteMap } from 'svelte/reactivity'
import { isRecorded } from '../../core/game/modes'
import { hasPar, listedPar } from '../../core/game/par'
import type { Play } from '../../core/game/play'
import { rulesOf, setupKey, type Setup } from '../../core/game/setup'
import { Solver } from './solver/solver'
import type { WordLists } from './words'

/** Par for any game: from the table, or else worked out once by the solver. */
export class Pars {
  private readonly workedOut = new SvelteMap<string, number | null>()
  private readonly asked: Record<string, Promise<void>> = {}

  constructor(private readonly words: WordLists) {}

  /** undefined where there is none, or none yet. A par beyond the last try is none. */
  of(setup: Setup): number | undefined {
    if (!hasPar(setup)) return undefined
    const key = setupKey(setup)
    const par = listedPar(setup) ?? this.workedOut.get(key)
    if (par === undefined) this.asked[key] ??= this.workOut(key, setup)
    return par && par <= (rulesOf(setup).tries ?? Infinity) ? par : undefined
  }

  /** A round that is not recorded, such as a lesson's, has nothing at stake. */
  inPlay(play: Play): number | undefined {
    return isRecorded(play) ? this.of(play.round.setup) : undefined
  }

  private async workOut(key: string, setup: Setup): Promise<void> {
    const rules = rulesOf(setup)
    if (rules.kind !== 'pins') return
    // A player of an own list does not know its words by heart, so the dictionary counts too.
    const [own, shipped] = await Promise.all([
      this.words.known(setup),
      this.words.known({ ...setup, list: undefined }),
    ])
    const words = own.words && { ...own.words, guesses: shipped.words?.guesses ?? [] }
    const solver = new Solver()
    this.workedOut.set(key, await solver.ask('par', { rules, words }))
    solver.stop()
  }
}
