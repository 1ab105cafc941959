import { settledBy } from '../../../../src/core/game/modes'
import { vi } from 'vitest'
import { GUEST } from '../../../../src/core/basics/players'
import { ok } from '../../../../src/core/basics/result'
import { isResumable, slotOf } from '../../../../src/core/game/modes'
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
  }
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
    savePlay: async ({ play, record }) => {
      if (record) disk.records.push(record)
      if (settledBy(play)) disk.settled.push(settledBy(play))
      if (isResumable(play)) disk.plays[slotOf(play)] = structuredClone(play)
      else delete disk.plays[slotOf(play)]
    },
    saveSettings: async ({ changes }) => void Object.assign(disk.settings, changes),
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
  const { players, settings, plays } = structuredClone({ ...disk, records: [] })
  await game.players.seat({ players, player: GUEST, settings, plays, bags: {} })
  const { table } = game
  return {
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
