// Seeded walks through the modes, options and players, with what must be true after every step.
import { afterEach, expect, test, vi } from 'vitest'
import { ok } from '../../../../src/core/basics/result'
import { isRecorded, isResumable, slotOf } from '../../../../src/core/game/modes'
import { seededRandom } from '../../../../src/core/game/random'
import { guessesOf, rowsOf, statusOf } from '../../../../src/core/game/round'
import { playSchema } from '../../../../src/core/game/schema'
import { slipsOf } from '../../../../src/core/game/slips'
import { dailyKey } from '../../../../src/core/stats/daily'
import { recordSchema } from '../../../../src/core/stats/record-schema'
import { emptyDisk, gamesOn, keptFor, sitDown } from './support'
import { adviceFor, PLAYERS, STEPS, WORDS } from './walk'

const WALKS = Number(process.env.WALKS ?? 8)
const LENGTH = 250
const api = { loadWords: async ({ length, kind }) => ok(WORDS[length][kind]) }

afterEach(() => vi.restoreAllMocks())

/** As a file would give it back. */
const stored = (value) => JSON.parse(JSON.stringify(value))
const settled = () => new Promise((done) => setImmediate(done))

async function restart(before) {
  await before.game.flush()
  const { play, plays, playing } = before.table
  const after = await sitDown({ disk: stored(before.disk), api })
  after.clock.set(before.clock.now())
  expect(stored(after.table.plays)).toEqual(stored(plays))
  await after.game.players.openAsked({})
  if (playing && slotOf(play) !== null) expect(stored(after.table.play)).toEqual(stored(play))
  return after
}

/** The rules in force decide whether a row is played, and nothing else does. */
function checkRow(it, before, step) {
  const { play, rows, rules, settings } = before
  const isSameRound = it.table.roundId === play.roundId
  const added = isSameRound ? guessesOf(it.table.round).slice(guessesOf(play.round).length) : []
  if (['followCoach', 'solve'].includes(step) && isSameRound) expect(added).toHaveLength(1)
  for (const guess of added) {
    if (
      settings.clueCheck === 'refuse' &&
      !play.round.given &&
      !['lesson', 'practice'].includes(play.mode.kind)
    ) {
      expect(slipsOf(rules, rows, guess)).toEqual([])
      expect(it.table.round.everyClue).toBe(true)
    }
    if (play.round.setup.realWords) expect(WORDS[rules.length].guesses).toContain(guess)
  }
}

/** Whoever leaves the window finds their games and settings as they were. */
function checkSwitch({ table, session, disk }, before) {
  if (session.player.id === before.playerId) return
  const { plays, settings } = keptFor(disk, before.playerId)
  // The time at the board runs on until the switch.
  const untimed = (all) => Object.values(all).map((play) => ({ ...play, roundMs: 0, seriesMs: 0 }))
  expect(new Set(stored(untimed(plays)))).toEqual(new Set(stored(untimed(before.plays))))
  expect(settings).toEqual(before.settings)
  expect(table.play).not.toBeNull()
}

/** A round stays with one player. With a guess it is either in progress or recorded, and recorded once. */
function checkRounds({ table, session, disk }, seen) {
  const { play } = table
  for (const { roundId } of [play, ...Object.values(table.plays)]) {
    if (!seen.owners.has(roundId)) seen.owners.set(roundId, session.player.id)
    expect(seen.owners.get(roundId)).toBe(session.player.id)
  }
  if (isRecorded(play) && table.playing) seen.rounds.set(play.roundId, play)
  // The clock cuts a round off unrecorded.
  if (play.stopped && !statusOf(play.round).outcome) seen.rounds.delete(play.roundId)
  const recorded = disk.records.map(({ id }) => id)
  expect(new Set(recorded).size).toBe(recorded.length)
  const open = disk.players
    .flatMap(({ id }) =>
      Object.values((id === session.player.id ? table : keptFor(disk, id)).plays),
    )
    .filter(({ round }) => !statusOf(round).outcome)
  for (const [id, { round }] of seen.rounds) {
    const places = [recorded.includes(id), open.some(({ roundId }) => roundId === id)]
    if (guessesOf(round).length > 0) expect(places.filter(Boolean), id).toHaveLength(1)
  }
  expect(recorded.filter((id) => !seen.rounds.has(id))).toEqual([])
  if (slotOf(play) !== null && isResumable(play)) playSchema.parse(stored(play))
}

function checkRecord(disk, record, seen) {
  recordSchema.parse(stored(record))
  const { round, mode } = record
  const begun = seen.rounds.get(record.id)
  expect([round.secret, round.setup, mode.kind]).toEqual([
    begun.round.secret,
    begun.round.setup,
    begun.mode.kind,
  ])
  expect(record.playerId).toBe(
    mode.kind === 'match' ? PLAYERS[1 - (begun.earlier.length % 2)] : seen.owners.get(record.id),
  )

  const earlier = { records: disk.records.slice(0, disk.records.indexOf(record)) }
  const [before, after] = [earlier, { records: [...earlier.records, record] }].map((one) =>
    gamesOn(one, record.playerId),
  )
  const counts = mode.kind === 'daily' ? mode.standing === 'onTime' : round.origin === 'drawn'
  if (statusOf(round).hinted || !counts) expect(after.bests()).toEqual(before.bests())
  if (mode.kind === 'daily') {
    const [was, is] = [before, after].map(
      (games) => games.dayResults(dailyKey(round.setup))[mode.day],
    )
    if (was) expect([is, mode.standing]).toEqual([was, 'again'])
    const day = `${record.playerId} ${dailyKey(round.setup)} ${mode.day}`
    if (seen.secrets.has(day)) expect(mode.standing).toBe('again')
  }
}

/** A daily secret that a player has had on the screen can never count for them again. */
function noteSecret({ table, session }, seen) {
  const { mode, round } = table.play
  if (mode.kind === 'daily' && !table.playing)
    seen.secrets.add(`${session.player.id} ${dailyKey(round.setup)} ${mode.day}`)
}

async function walk(seed, taken) {
  const random = seededRandom(seed)
  const pick = (choices) => choices[random(choices.length)]
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.fill(random(2 ** 31)))
  const disk = emptyDisk()
  disk.players.push(...PLAYERS.map((name) => ({ id: name, name })))
  let it = await sitDown({ disk, api })
  await it.game.players.openAsked({})
  const seen = { rounds: new Map(), owners: new Map(), secrets: new Set() }
  checkRounds(it, seen)

  for (let count = 0; count < LENGTH; count++) {
    const possible = Object.entries(STEPS).filter(([, [, when]]) => when(it))
    const step =
      random(20) === 0
        ? 'restart'
        : pick(possible.flatMap(([name, [weight]]) => Array(weight).fill(name)))
    const { play, plays, rows, rules } = it.table
    const { settings, player } = it.session
    const before = { play, plays, rows, rules, settings, playerId: player.id }
    const records = it.disk.records.length
    taken.push(`${step} in ${play.mode.kind} ${play.setup.game}`)
    if (step === 'restart') it = await restart(it)
    else
      await STEPS[step][2]({
        ...it,
        random,
        pick,
        advice: step === 'followCoach' ? adviceFor(it) : undefined,
      })
    await settled()
    it.clock.advance(1)

    expect(it.table.rows).toEqual(rowsOf(it.table.round))
    checkRow(it, before, step)
    checkSwitch(it, before)
    checkRounds(it, seen)
    for (const record of it.disk.records.slice(records)) checkRecord(it.disk, record, seen)
    noteSecret(it, seen)
  }
  const winners = Map.groupBy(it.disk.settled, ({ match }) => match?.series)
  winners.delete(undefined)
  for (const [first, ...others] of winners.values())
    for (const one of others) expect(one).toEqual(first)
}

test.each(Array.from({ length: WALKS }, (_, seed) => seed))(
  'walk %i',
  async (seed) => {
    const taken = []
    await walk(seed, taken).catch((error) => {
      error.message += `\nafter ${taken.slice(-8).join(', ')}`
      throw error
    })
  },
  60_000,
)
