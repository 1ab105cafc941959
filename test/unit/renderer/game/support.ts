import { vi } from 'vitest'
import { GUEST } from '../../../../src/core/basics/players'
import { ok } from '../../../../src/core/basics/result'
import { isResumable, settledBy, slotOf } from '../../../../src/core/game/modes'
import { QUESTIONS } from '../../../../src/core/questions'
import { DEFAULT_SETTINGS } from '../../../../src/core/settings'
import { byMoment, entryOf } from '../../../../src/core/stats/entry'
import { PlayerGames } from '../../../../src/core/stats/player-games'
import { figuresOf } from '../../../../src/core/wording/figures'
import { createGame } from '../../../../src/renderer/game/game'
import { Session } from '../../../../src/renderer/shared/session.svelte'
import { WordLists } from '../../../../src/renderer/shared/words'

const WORDS = ['THIS', 'THEM', 'THAT', 'WORD']

/** Stands in for the data folder. Hand it to a second `sitDown` for a restart. */
export function emptyDisk() {
  return {
    players: [GUEST],
    plays: {},
    records: [],
    settled: [],
    settings: { ...DEFAULT_SETTINGS },
    current: GUEST.id,
    /** By id, the plays and the settings of everyone but the guest. */
    others: {},
  }
}

export function keptFor(disk, playerId) {
  if (playerId === GUEST.id) return disk
  return (disk.others[playerId] ??= { plays: {}, settings: { ...DEFAULT_SETTINGS } })
}

function profileOn(disk) {
  const { players, current } = disk
  const { settings, plays } = keptFor(disk, current)
  const player = players.find(({ id }) => id === current)
  return structuredClone({ players, player, settings, plays, bags: {} })
}

/** What the statistics make of the records. */
export function gamesOn({ records }, playerId = GUEST.id) {
  const [games, known] = [new PlayerGames(), new Map()]
  const own = records.filter((record) => record.playerId === playerId)
  for (const entry of own.map((record) => entryOf(record, known)).sort(byMoment)) games.add(entry)
  return games
}

function fakeApi(disk) {
  return {
    savePlay: async ({ playerId, play, record }) => {
      const { plays } = keptFor(disk, playerId)
      if (record) disk.records.push(record)
      if (settledBy(play)) disk.settled.push(settledBy(play))
      if (isResumable(play)) plays[slotOf(play)] = structuredClone(play)
      else delete plays[slotOf(play)]
    },
    saveSettings: async ({ playerId, changes }) =>
      void Object.assign(keptFor(disk, playerId).settings, changes),
    profile: async () => profileOn(disk),
    switchPlayer: async (id) => ok(profileOn(Object.assign(disk, { current: id }))),
    saveBag: async () => {},
    loadWords: async () => ok(WORDS),
    dayResults: async ({ playerId, key }) => gamesOn(disk, playerId).dayResults(key),
    pastGame: async (id) => ok(disk.records.find((record) => record.id === id)),
  }
}

function fakeClock() {
  let start = new Date(2026, 2, 10, 12).getTime()
  const timers = new Set()
  let elapsed = 0
  return {
    now: () => new Date(start + elapsed),
    elapsed: () => elapsed,
    /** Changes the date and time, as a person can. */
    set: (date) => (start = date.getTime() - elapsed),
    after(ms, work) {
      const timer = { at: elapsed + ms, work }
      timers.add(timer)
      return () => timers.delete(timer)
    },
    advance(ms) {
      const end = elapsed + ms
      for (;;) {
        const [next] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)
        if (!next) break
        timers.delete(next)
        elapsed = next.at
        next.work()
      }
      elapsed = end
    },
  }
}

/** A game without a window. `api` and `hooks` replace some of the usual ones. */
export async function sitDown({ disk = emptyDisk(), api: verbs = {}, hooks: own = {} } = {}) {
  const api = { ...fakeApi(disk), ...verbs }
  const session = new Session(api)
  const clock = fakeClock()
  const events = []
  const hooks = {
    mayReplace: vi.fn(async () => true),
    takesSymbol: () => false,
    holdsBack: () => false,
    goOn: () => false,
    ...own,
  }
  const words = new WordLists(api, session)
  const emit = (event) => events.push(event)
  const solver = { ask: async (name, input) => QUESTIONS[name](input) }
  const game = createGame({ api, session, words, solver, clock, emit, hooks })
  await game.players.seat(profileOn(disk))
  const { table } = game
  return {
    api,
    game,
    table,
    session,
    clock,
    events,
    hooks,
    disk,
    start: (id, ...secrets) => game.start({ game: id }, { secrets }),
    guess(...guesses) {
      for (const guess of guesses) {
        const repeated = table.rows.some((row) => row.guess === guess)
        game.type(guess)
        game.play()
        if (repeated) game.play()
      }
    },
    draft: () => table.play.draft.fields.map((symbol) => symbol ?? '_').join(''),
    figures: () => figuresOf(session.t, table.play),
  }
}

export const times = (count, guess) => Array(count).fill(guess)
