import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { setupKey } from '../../../../src/core/game/setup'
import { playersById } from '../../../../src/core/stats/known-players'
import { GUEST } from '../../../../src/core/basics/players'
import { againstPar, barsOf } from '../../../../src/core/stats/charts'
import { dateOfDay, dayOf } from '../../../../src/core/basics/days'
import { mondayOf, weeksBack } from '../../../../src/core/basics/days'
import { byMoment, entryOf } from '../../../../src/core/stats/entry'
import { AllGames } from '../../../../src/core/stats/all-games'
import { knownClues, newRecordOf } from '../../../../src/core/stats/milestones'
import { pastGamesOf, reportOf } from '../../../../src/core/stats/report'
import { anyGames, played } from './records'

const WORDS = setupKey({ game: 'words-4', language: 'en' })
const FILTER = { playerId: 'guest', key: WORDS, weeks: null, language: null, today: '2026-03-02' }

function allGamesOf(records, players = [GUEST]) {
  const known = new Map()
  const entries = records.map((record) => entryOf(record, known)).sort(byMoment)
  const allGames = new AllGames({ players, removed: [] }, entries)
  for (const entry of entries) allGames.add(entry)
  return allGames
}
const report = (records, filter = {}, players?) =>
  reportOf(allGamesOf(records, players), { ...FILTER, ...filter })
const bests = (records) => allGamesOf(records).of('guest').bests()

describe('milestones', () => {
  it.each([
    ['fewer guesses', played('WINE THIS'), { of: 'guesses', value: 2, before: 3 }],
    ['as many', played('WINE PENS THIS'), null],
    ['a hint', played('hint THIS'), null],
    ['a secret that was set', played('THIS', { origin: 'person' }), null],
    ['giving up', played('WINE end'), null],
    ['another language', played('THIS', { setup: { game: 'words-4', language: 'de' } }), null],
  ])('a new record, after %s', (_, last, expected) => {
    const games = allGamesOf([played('WINE THEM THIS'), played('hint THIS'), last]).of('guest')
    expect(newRecordOf(games, setupKey(last.round.setup), last.id)).toEqual(expected)
  })

  it('a kind of clue is known after three wins with it', () => {
    const known = (records) => knownClues(allGamesOf(records).of('guest'))
    const easy = played('THIS', { setup: { game: 'words-4', language: 'en', easyPins: true } })
    const two = [played('THIS'), played('hint THIS'), played('WINE end'), easy]
    expect(known(two)).toEqual([])
    expect(known([...two, played('WINE THIS')])).toEqual(['pins'])
  })
})

describe('bests and averages', () => {
  const records = [
    played('WINE THIS', { seconds: 9, date: '2026-02-01' }),
    played('WINE PENS THEM THAT THIS', { date: '2026-02-02' }),
    played('PENS THIS', { seconds: 41, date: '2026-02-03' }),
    played('hint THIS'),
    played('THIS', { origin: 'person' }),
    played('WINE end'),
  ]

  it('do not call a word of practice a secret that somebody set', () => {
    const word = played('THIS', { setup: { game: 'practice', language: 'en' }, origin: 'person' })
    const [all, filter] = [allGamesOf([word]), { ...FILTER, key: setupKey(word.round.setup) }]
    expect(reportOf(all, filter).figures).toMatchObject({ games: 1, excluded: 0, best: null })
    expect(pastGamesOf(all, filter, 0).games).toMatchObject([{ exclusion: null }])
  })

  it('count every round as a game, but only drawn, unhinted wins for the best', () => {
    expect(report(records).figures).toMatchObject({
      games: 6,
      wins: 5,
      guesses: 12,
      excluded: 2,
      average: 3,
      best: { guesses: 2, seconds: 41, date: '2026-02-03' },
      last: [
        { outcome: 'ended', guesses: 1 },
        { outcome: 'won', guesses: 1 },
        { outcome: 'won', guesses: 1 },
      ],
    })
    expect(bests(records)).toEqual({ [WORDS]: { guesses: 2, score: null } })
  })

  it('set the rounds that count against par, those given up too', () => {
    const { wins, figures } = report(records)
    expect(againstPar(wins, figures, 4)).toEqual({ made: 2, of: 4 })
    expect(againstPar(wins, figures, 5)).toEqual({ made: 3, of: 4 })
    const hinted = report([played('hint THIS')])
    expect(againstPar(hinted.wins, hinted.figures, 5)).toBeUndefined()
  })

  it('are kept apart by language, list and parameters', () => {
    const setups = [
      { language: 'de' },
      { language: 'en', list: 'Pets' },
      { language: 'en', realWords: true },
    ]
    const others = setups.map((part) => played('THIS', { setup: { game: 'words-4', ...part } }))
    const all = bests([...records, ...others])
    expect(Object.keys(all)).toHaveLength(4)
    expect(all[WORDS].guesses).toBe(2)
    expect(report([...records, ...others], { key: null }).figures).toMatchObject({
      games: 9,
      best: null,
      average: null,
    })
  })

  it('count a summary as drawn', () => {
    const { round, ...common } = played('THIS')
    const summary = {
      ...common,
      kind: 'summary',
      setup: round.setup,
      outcome: 'won',
      guesses: 7,
      score: null,
    }
    expect(report([summary]).figures).toMatchObject({ average: 7, streak: { current: 1 } })
  })

  it('list the three best scores', () => {
    const classic = { setup: { game: 'bulls-classic' }, secret: '1234' }
    const games = ['1524 1234', '1234', '1524 1243 1234', '1524 1234', 'hint 1234'].map((moves) =>
      played(moves, classic),
    )
    const { scores } = report(games, { key: setupKey(classic.setup) }).figures
    expect(scores.map(({ score }) => score)).toEqual([9, 8, 8])
  })

  it('are the same kept up game by game as worked out from the whole history', () => {
    fc.assert(
      fc.property(anyGames, (games) => {
        const known = new Map()
        const entries = games
          .map((game) => entryOf({ ...game, playerId: 'guest' }, known))
          .sort(byMoment)
        const allGames = new AllGames({ players: [], removed: [] }, [])
        for (const entry of entries) {
          allGames.add(entry)
          allGames.of('guest').bests()
        }
        const kept = allGames.of('guest').bests()
        for (const { key, figures } of reportOf(allGames, { ...FILTER, key: null }).games) {
          expect(kept[key]?.guesses).toBe(kept[key] && (figures.best?.guesses ?? null))
          expect(kept[key]?.score ?? null).toBe(figures.scores[0]?.score ?? null)
        }
      }),
    )
  })
})

describe('the streak', () => {
  it.each([
    ['a win extends it', 'THIS', 'drawn', 3],
    ['a hinted win leaves it', 'hint THIS', 'drawn', 2],
    ['a win against a person leaves it', 'THIS', 'person', 2],
    ['giving up against a person leaves it', 'WINE end', 'person', 2],
    ['an ended round breaks it', 'WINE end', 'drawn', 0],
    ['a hinted, ended round breaks it', 'WINE hint end', 'drawn', 0],
  ])('%s', (_, moves, origin, current) => {
    const { streak } = report([played('THIS'), played('THIS'), played(moves, { origin })]).figures
    expect(streak).toEqual({ current, longest: Math.max(2, current) })
  })

  it('follows the real order in the hour that the clocks repeat', () => {
    const after = played('THIS', { date: '2026-10-25', time: '02:10:00', offset: 60 })
    const before = played('WINE end', { date: '2026-10-25', time: '02:50:00', offset: 120 })
    expect(report([after, before], { today: '2026-10-25' }).figures.streak.current).toBe(1)
  })
})

describe('series', () => {
  const level = (number, id, wrong = '') => {
    const secret = '123456'.slice(0, number + 1)
    const setup = { game: `level-${number}-normal` }
    return played(`${wrong}${secret}`, { setup, secret, series: { id, game: 'campaign-normal' } })
  }
  const tally = (moves, id) =>
    played(moves, {
      setup: { game: 'higher-lower-easy' },
      secret: '7',
      series: { id, game: 'higher-lower-easy' },
    })
  const CAMPAIGN = setupKey({ game: 'campaign-normal' })
  const TALLY = setupKey({ game: 'higher-lower-easy' })

  it('total a campaign under its own key, and its levels under theirs', () => {
    const records = [
      level(1, 'a'),
      level(2, 'a', '999 888 '),
      level(3, 'a'),
      level(4, 'a'),
      level(5, 'a'),
      level(1, 'b'),
    ]
    expect(bests(records)[CAMPAIGN]).toEqual({ guesses: 7, score: 14_778 })
    expect(bests(records)[setupKey({ game: 'level-2-normal' })]).toEqual({
      guesses: 3,
      score: 1778,
    })
    expect(report(records, { key: CAMPAIGN }).figures).toMatchObject({
      games: 6,
      series: { begun: 2, completed: 1 },
      best: { guesses: 7, seconds: 150 },
      scores: [{ score: 14_778 }, { score: 1000 }],
    })
  })

  it('add up a tally past a loss, and leave out only a hinted round', () => {
    const records = [
      tally('7', 'a'),
      tally('9 7', 'b'),
      tally('1 2 3 4 5 6 8 9', 'b'),
      tally('9 7', 'b'),
    ]
    expect(bests(records)[TALLY]).toEqual({ guesses: 1, score: 2 })
    records.push(tally('hint 7', 'b'), tally('hint 7', 'c'))
    expect(bests(records)[TALLY]).toEqual({ guesses: 1, score: 2 })
    records.push(tally('7', 'b'))
    expect(report(records, { key: TALLY }).figures.scores).toMatchObject([
      { score: 3 },
      { score: 1 },
    ])
  })

  it('break a record by their total, once there is one to break', () => {
    const record = (...rounds) => newRecordOf(allGamesOf(rounds).of('guest'), TALLY, 'b')
    expect(record(tally('7', 'b'), tally('7', 'b'))).toBeNull()
    expect(record(tally('7', 'a'), tally('7', 'b'), tally('hint 7', 'b'))).toBeNull()
    expect(record(tally('7', 'a'), tally('7', 'b'), tally('9 7', 'b'))).toEqual({
      of: 'score',
      value: 2,
      before: 1,
    })
  })

  it('keep a campaign’s other points after a hint, but not its guesses', () => {
    const records = [1, 2, 3, 4, 5].map((number) => level(number, 'a', number === 2 ? 'hint ' : ''))
    expect(bests(records)[CAMPAIGN]).toEqual({ guesses: null, score: 13_000 })
    expect(report(records, { key: CAMPAIGN }).figures.best).toBeNull()
  })
})

describe('the daily secret', () => {
  const setup = { game: 'words-5', language: 'en' }
  const daily = (day, moves = 'WORLD HOUSE', more = {}) =>
    played(moves, {
      setup: { ...setup, ...more },
      secret: 'HOUSE',
      origin: 'daily',
      date: `2026-03-${day}`,
    })
  const standing = (records, day) =>
    allGamesOf(records).of('guest').daily(`2026-03-${day}`)['words-5|en']

  it('counts days, also across daylight saving, and is alive until a day is missed', () => {
    const records = [daily(26), daily(28), daily(29, 'hint HOUSE'), daily(30)]
    expect(standing(records, 30)).toMatchObject({ today: 'won', days: 4, streak: { current: 2 } })
    expect(standing(records, 31)).toMatchObject({ today: null, streak: { current: 2 } })
    expect(standing(records.slice(0, 3), 31).streak).toEqual({ current: 0, longest: 1 })
  })

  it('counts only the first round of a day, whatever the settings of the second', () => {
    const records = [
      daily(10),
      daily(11, 'WORLD end'),
      daily(11, 'HOUSE'),
      daily(11, 'HOUSE', { realWords: true }),
    ]
    expect(standing(records, 11)).toMatchObject({
      today: 'ended',
      days: 2,
      wins: 1,
      streak: { current: 0 },
    })
    expect(bests(records)).toEqual({ [setupKey(setup)]: { guesses: 2, score: null } })
  })
})

describe('players', () => {
  const of = (playerId, playerName) => played('THIS', { playerId, playerName })
  const totals = (records, ...players) =>
    report(records, {}, [GUEST, ...players]).players.map(({ player, total }) => [
      player.name,
      player.removed,
      total,
    ])

  it('keep their games under a new name', () => {
    expect(totals([of('p1', 'Ann')], { id: 'p1', name: 'Anna' })[1]).toEqual(['Anna', false, 1])
  })

  it('leave their games under their last name, for whoever comes back with it', () => {
    const records = [of('p1', 'Ann'), of('p1', 'Anna')]
    expect(totals(records)[1]).toEqual(['Anna', false, 2])
    const removed = [{ id: 'p1', name: 'Annie' }]
    expect(playersById({ players: [], removed }, records).get('p1')).toEqual({
      ...removed[0],
      removed: true,
    })
    expect(totals([...records, of('p2', 'ANNA')], { id: 'p2', name: 'ANNA' }).slice(1)).toEqual([
      ['ANNA', false, 3],
    ])
  })
})

describe('filters, charts and pages', () => {
  const onDays = (count) =>
    Array.from({ length: count }, (_, back) =>
      played('THIS', { date: dateOfDay(dayOf('2026-03-02') - back) }),
    )

  it('count weeks in local days, ending today', () => {
    expect(weeksBack('2026-03-31', 1)).toBe('2026-03-25')
    expect(mondayOf('2026-03-29')).toBe('2026-03-23')
    expect(report(onDays(30), { weeks: 2 }).figures.games).toBe(14)
  })

  it('keep only the words of a language', () => {
    const records = [played('THIS'), played('THIS', { setup: { game: 'words-4', language: 'de' } })]
    expect(report(records, { key: null, language: 'de' })).toMatchObject({
      figures: { games: 1 },
      languages: ['de', 'en'],
    })
  })

  it.each([
    [40, 'day'],
    [41, 'week'],
    [400, 'month'],
    [2000, 'year'],
  ])('chart %i days by %s', (days, period) => {
    const { progress } = report(onDays(days))
    expect(progress.period).toBe(period)
    expect(progress.points.reduce((total, { games }) => total + games, 0)).toBe(days)
  })

  it('put every win into the bar of its guesses', () => {
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 300 }), { minLength: 1, maxLength: 60 }),
        (counts) => {
          const bars = barsOf(counts.map((guesses) => ({ guesses })))
          expect(bars.length).toBeLessThanOrEqual(15)
          expect(bars.reduce((total, { count }) => total + count, 0)).toBe(counts.length)
          for (const { from, to, count } of bars) {
            expect(count).toBe(counts.filter((one) => one >= from && one <= (to ?? one)).length)
          }
        },
      ),
    )
  })

  it('give past games a page at a time, latest first', () => {
    const allGames = allGamesOf(onDays(30))
    const [first, second] = [0, 1].map((page) => pastGamesOf(allGames, FILTER, page))
    expect([first.total, first.games.length, second.games.length]).toEqual([30, 25, 5])
    expect([first.games[0].date, second.games[4].date]).toEqual(['2026-03-02', '2026-02-01'])
  })
})
