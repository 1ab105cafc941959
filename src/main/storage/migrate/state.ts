import { checkName, GUEST } from '../../../core/basics/players'
import { isResumable, slotOf } from '../../../core/game/modes'
import { progressOf } from '../../../core/game/play'
import { bagSchema, idSchema } from '../../../core/game/schema'
import { isSetting, type StoredPlayer } from '../players'
import { groupOf, type Cell } from '../state'
import { playOf } from './plays'
import { listOf, objectOf, type Json, type OlderFolder } from './reading'

interface Player extends StoredPlayer {
  settings: Json
  /** Only a sync tool's copy has them. */
  isFromCopy: boolean
}

/** Players, settings, open games and bags. A copy of a file adds what the original lacks. */
export async function olderState(
  older: OlderFolder,
): Promise<{ cells: Map<string, Cell>; window: unknown }> {
  const { stamp } = older
  const cells = new Map<string, Cell>()
  const { players, current, window } = await playersOf(older)
  for (const [id, { name, since, removed, settings }] of players) {
    if (id !== GUEST.id) cells.set(`players/${id}`, { value: { name, since, removed }, stamp })
    const { slipCheck, useEveryClue } = settings
    const clueCheck = slipCheck ? (useEveryClue ? 'refuse' : 'warn') : undefined
    const seen = Object.entries(objectOf(settings.dailySeen)).map((day) => day.join('|'))
    const dailiesSeen = seen.length > 0 ? seen : undefined
    for (const [name, is] of Object.entries({ ...settings, clueCheck, dailiesSeen })) {
      if (isSetting(name, is))
        cells.set(`${groupOf('setting', id)}/${name}`, { value: { is }, stamp })
    }
  }
  if (current) cells.set('all/current', { value: current, stamp })

  /** By player: version 1 reopened the latest round of their last game. */
  const lastRounds = new Map<unknown, string>()
  for (const { path, isCopy } of [
    ...(await older.named('playing')),
    ...(await older.named('more-playing')),
  ]) {
    for (const { playerId, kind, key, value } of savedIn(await older.json(path))) {
      if (players.get(`${playerId}`)?.removed) continue
      const group = groupOf(`${kind}`, `${playerId}`)
      const play = kind === 'play' ? playOf(objectOf(value)) : undefined
      if (play) {
        // Its stamp says how far it has come, so that the furthest version of a game counts.
        const [name, progress] = [`${group}/${play.seriesId}`, progressOf(play)]
        const isFurther = (cells.get(name)?.stamp ?? (isCopy ? 1 : 0)) <= progress
        if (!isFurther || !isResumable(play)) continue
        cells.set(name, { value: play, stamp: progress + 1 })
        const { game } = objectOf(objectOf(value).setup)
        const isLater = !isCopy && play.roundId > (lastRounds.get(playerId) ?? '')
        if (!isLater || game !== players.get(`${playerId}`)?.settings.lastGame) continue
        lastRounds.set(playerId, play.roundId)
        const lastSlot = `${groupOf('setting', `${playerId}`)}/lastSlot`
        cells.set(lastSlot, { value: { is: slotOf(play) }, stamp })
      } else if (kind !== 'bag' || !bagSchema.safeParse(value).success) older.damaged(path)
      else if (!isCopy || !cells.has(`${group}/${key}`))
        cells.set(`${group}/${key}`, { value, stamp })
    }
  }
  return { cells, window }
}

async function playersOf(
  older: OlderFolder,
): Promise<{ players: Map<string, Player>; current?: unknown; window?: unknown }> {
  const players = new Map<string, Player>()
  let original: Json = {}
  for (const { path, isCopy } of await older.named('settings')) {
    const json = await older.json(path)
    if (!isCopy) original = json
    const removed = listOf(json.removed).map((player): Json => ({ ...player, removed: true }))
    for (const { id, name, settings, removed: isRemoved } of [
      ...listOf(json.players),
      ...removed,
    ]) {
      const isSound = idSchema.safeParse(id).success && typeof name === 'string'
      if (!isSound || (id !== GUEST.id && !checkName(name).ok)) older.damaged(path)
      else if (!players.has(`${id}`)) {
        const player = {
          name,
          since: players.size,
          settings: objectOf(settings),
          isFromCopy: isCopy,
        }
        players.set(`${id}`, isRemoved ? { ...player, removed: true } : player)
      }
    }
  }
  for (const { path, isCopy } of await older.named('more-settings')) {
    for (const { playerId, key, value } of listOf((await older.json(path)).entries)) {
      const player = players.get(`${playerId}`)
      // A setting that the original lacks for a player whom it has was set back to its default.
      if (player && (!isCopy || player.isFromCopy))
        player.settings = { ...player.settings, [`${key}`]: value }
    }
  }
  return { players, current: original.current, window: original.window }
}

/** Format 1 has a list of plays and one of bags; format 2 has entries of both kinds. */
function savedIn({ plays, bags, entries }: Json): Json[] {
  return [
    ...listOf(plays).map(({ playerId, play }) => ({ playerId, kind: 'play', value: play })),
    ...listOf(bags).map(({ playerId, key, bag }) => ({ playerId, kind: 'bag', key, value: bag })),
    ...listOf(entries),
  ]
}
