import type { Reply } from '../../core/api/verb'
import type { Code } from '../../core/game/clue'
import { drawSecret, drawWord } from '../../core/game/draw'
import { gameOf } from '../../core/game/games'
import { seededRandom } from '../../core/game/random'
import type { Origin, Round } from '../../core/game/round'
import { rulesOf, type Setup } from '../../core/game/setup'
import { takeSecret } from '../../core/game/start'
import { ok } from '../../core/result'
import { api } from './api'
import { session } from './session.svelte'
import { listFor } from './words'

const random = seededRandom(crypto.getRandomValues(new Int32Array(1))[0] ?? 0)

/** Starts with a letter, and sorts by time, so that rounds of one second keep their order. */
export function newId(): string {
  return `r${Date.now().toString(36)}-${crypto.randomUUID().slice(0, 8)}`
}

/** Fills in from the player's settings what a game needs and was not asked for. */
export function completeSetup({ game, language, list, custom, seconds }: Setup): Setup {
  const { settings } = session
  const { family, series } = gameOf(game)
  if (family === 'custom') return { game, custom: custom ?? settings.custom }
  if (series === 'timed') return { game, seconds: seconds ?? settings.timedSeconds }
  if (family !== 'words') return { game }
  const words = { game, language: language ?? session.wordLanguage }
  if (list !== undefined) return { ...words, list }
  return settings.realWords ? { ...words, realWords: true } : words
}

export interface Dealt {
  round: Round
  /** The secrets that still wait for their rounds. */
  queue: Code[]
}

/** A new round: with the first waiting secret that fits, or else with a drawn one. */
export async function deal(setup: Setup, queue: Code[], origin: Origin): Promise<Reply<Dealt>> {
  const rules = rulesOf(setup)
  const { secret, rest } = takeSecret(queue, rules)
  if (secret !== undefined) {
    const { realWords: _, ...anyLetters } = setup
    return ok({ round: { setup: anyLetters, secret, origin, moves: [] }, queue: rest })
  }
  const drawn = (secret: Code, from: Setup): Reply<Dealt> =>
    ok({ round: { setup: from, secret, origin: 'drawn', moves: [] }, queue })
  if (rules.symbols !== 'letters') return drawn(drawSecret(rules, random), setup)

  const list = await listFor(setup, 'secrets')
  if (!list.ok) return list
  const from = { ...setup, language: list.value.language }
  const key = [from.game, from.language, from.list].join('|')
  const bag = drawWord(list.value.words, session.bags[key], random)
  session.bags[key] = bag
  void api.saveBag({ playerId: session.player.id, key, bag })
  return drawn(bag.last, from)
}
