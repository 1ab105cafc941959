import type { Reply } from '../../core/api/verb'
import type { Code } from '../../core/game/clue'
import {
  ALL_GAMES,
  allowsEasyPins,
  DEFAULT_GAME,
  gameOf,
  needsOwnList,
  type Game,
} from '../../core/game/games'
import { checkSecret, type Rules } from '../../core/game/rules'
import { rulesOf, type Setup } from '../../core/game/setup'
import { nameKey } from '../../core/basics/players'
import { fail, ok } from '../../core/basics/result'
import { refusalMessage } from '../../core/wording/names'
import type { Translator } from '../../core/text/translator'
import { spell } from '../../core/words/spelling'
import type { Context } from '../ipc/context'
import { spelling, type Flags } from './flags'
import { checkPuzzleFlags } from './puzzle'

export function gameNamed(id: string): Reply<Game> {
  const game = ALL_GAMES.find((game) => game.id === id)
  if (game) return ok(game)
  const known = ALL_GAMES.map((game) => game.id).join(', ')
  return fail({ key: 'cli.unknownGame', values: { value: id, known } })
}

/** What the flags themselves say of the game, once they are known to suit it. */
export function askedSetup(flags: Flags, usual = DEFAULT_GAME): Reply<Setup> {
  const named = gameNamed(flags.game ?? usual)
  if (!named.ok) return named
  const game = named.value.id
  const suits = checkPuzzleFlags(flags, game)
  if (!suits.ok) return suits
  if (needsOwnList(game) && !flags.words && !flags.secret && !flags.daily) {
    return fail({ key: 'cli.needsOwnList', values: { game } })
  }
  const pins = (['easyPins', 'noEasyPins'] as const).find((name) => name in flags)
  if (!pins) return ok({ game })
  if (allowsEasyPins(game)) return ok({ game, easyPins: pins === 'easyPins' })
  return fail({ key: 'cli.noEasyPins', values: { flag: spelling(pins), game } })
}

/** The game that the flags describe, with what they leave open taken from the player's settings. */
export async function gameOfFlags(
  flags: Flags,
  context: Context,
): Promise<Reply<{ setup: Setup; secrets: Code[] }>> {
  const asked = askedSetup(flags)
  if (!asked.ok) return asked
  const { game, easyPins } = asked.value
  const found = await (flags.words
    ? listSetup(flags, context)
    : setupOf(gameOf(game), flags, context))
  if (!found.ok) return found
  const setup = { ...found.value, ...(easyPins !== undefined && { easyPins }) }
  if (flags.secret === undefined) return ok({ setup, secrets: [] })
  const secrets = parseSecrets(await context.translator(), flags.secret, setup)
  return secrets.ok ? ok({ setup, secrets: secrets.value }) : secrets
}

/** `player.guest` in each language, so that no messages are loaded for another name. */
const GUEST_NAMES = ['Guest', 'Gast', 'Invitado', 'Invité', 'Ospite'].map(nameKey)

export function isGuestName(name: string): boolean {
  return GUEST_NAMES.includes(nameKey(name))
}

/** The guest has no name of their own. A player who has been given that one keeps it. */
export function storedName(name: string, players: Context['players']): string {
  const taken = players.list().some((player) => nameKey(player.name) === nameKey(name))
  return isGuestName(name) && !taken ? '' : name
}

async function setupOf(game: Game, flags: Flags, context: Context): Promise<Reply<Setup>> {
  const { players } = context
  const player = flags.player
    ? players.named(storedName(flags.player, players))
    : ok(players.current())
  if (!player.ok) return player
  const settings = players.settingsOf(player.value.id)
  const setup: Setup = { game: game.id }
  if (game.family === 'custom') setup.custom = settings.custom
  if (game.series === 'timed') setup.seconds = settings.timedSeconds
  if (game.family === 'words') {
    const chosen = flags.lang ?? settings.wordLanguage ?? settings.language
    setup.language = chosen ?? (await context.translator()).language
  }
  return ok(setup)
}

/** Without `--game`, the default length if the list has it, or else the first that it has. */
async function listSetup({ game, words = '' }: Flags, context: Context): Promise<Reply<Setup>> {
  if (game && gameOf(game).family !== 'words') {
    return fail({ key: 'cli.wordsNeedWordGame', values: { game } })
  }
  const { createListHandlers } = await import('../lists/handlers')
  const list = await createListHandlers(context).loadOwnList(words)
  if (!list.ok) return list
  const { name, language } = list.value
  const lengths = new Set<unknown>(list.value.words.map((word) => word.length))
  const candidates = game ? [gameOf(game)] : [gameOf(DEFAULT_GAME), ...ALL_GAMES]
  const found = candidates.find((one) => one.family === 'words' && lengths.has(one.facets.length))
  if (found) return ok({ game: found.id, language, list: name })
  return fail({ key: 'cli.listLacksLength', values: { name, game: game ?? DEFAULT_GAME } })
}

/** A campaign starts at level 1. Each later secret is for the next level, or for a Retry. */
function parseSecrets(t: Translator, text: string, setup: Setup): Reply<Code[]> {
  const levels = gameOf(setup.game).levels?.map((id) => gameOf(id).rules) ?? [rulesOf(setup)]
  const secrets: Code[] = []
  let level = -1
  for (const typed of text.split(',').map((part) => part.trim())) {
    const spelled = spell(typed, setup.language ?? '')
    const same = levels[level]
    const retry = same?.kind === 'pins' && same.length === spelled.length
    if (!retry && level + 1 < levels.length) level++
    const rules = levels[level] as Rules
    const secret = checkSecret(rules, spelled)
    if (!secret.ok) {
      const { key, values } = refusalMessage(rules, secret.error)
      const cause = t(key, values)
      return fail({ key: 'cli.refusedSecret', values: { value: typed, game: setup.game, cause } })
    }
    secrets.push(secret.value)
  }
  return ok(secrets)
}
