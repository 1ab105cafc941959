import fc from 'fast-check'
import { dateOfDay } from '../../../../src/core/basics/days'
import { checkName } from '../../../../src/core/basics/players'
import { drawSecret } from '../../../../src/core/game/draw'
import { ALL_GAMES, gameOf, isPuzzle } from '../../../../src/core/game/games'
import { DAILY_STANDINGS, PLAINLY_RECORDED } from '../../../../src/core/game/mode'
import { seededRandom } from '../../../../src/core/game/random'
import { applyMove, statusOf } from '../../../../src/core/game/round'
import { rulesOf } from '../../../../src/core/game/setup'
import { dailyModeOf } from '../../../../src/core/stats/csv/daily-date'

let made = 0

/** `moves` is written as `WINE hint THIS`. Records made later have later ids. */
export function played(
  moves,
  {
    setup = { game: 'words-4', language: 'en' },
    secret = 'THIS',
    origin = 'drawn',
    day = undefined,
    ...rest
  } = {},
) {
  const moveOf = (word) =>
    ['hint', 'end'].includes(word) ? { type: word } : { type: 'guess', code: word }
  return {
    kind: 'played',
    id: `r${String(++made).padStart(6, '0')}`,
    playerId: 'guest',
    playerName: '',
    date: '2026-03-02',
    time: '12:00:00',
    offset: 60,
    seconds: 30,
    round: { setup, secret, origin, moves: moves.split(' ').map(moveOf) },
    mode: origin === 'daily' ? dailyModeOf(rest.date ?? '2026-03-02', day) : { kind: 'solo' },
    ...rest,
  }
}

const AWKWARD = [
  '=1+1',
  '+x',
  '-x-',
  '@home',
  "'",
  "'t Hart",
  "'=x",
  '"Q',
  'a,b',
  'x;y',
  '[0]',
  '🎲',
  'Zoë',
  '<b>',
]
const text = fc.oneof(
  fc.constantFrom(...AWKWARD, ' a ', '\tx', '\r\nx', 'a\nb', 'id', '\u00a0a'),
  fc.string({ unit: 'grapheme', minLength: 1, maxLength: 5 }),
)
const name = text.map(checkName).map((checked) => (checked.ok ? checked.value : ''))

const custom = fc.record({
  length: fc.integer({ min: 2, max: 6 }),
  symbols: fc.constantFrom('colours', 'digits'),
  count: fc.integer({ min: 6, max: 10 }),
  repeats: fc.boolean(),
  tries: fc.option(fc.integer({ min: 1, max: 30 })),
})

const chosen = fc.constantFrom(...ALL_GAMES).chain(({ id, family, series }) => {
  const game = fc.constant(id)
  if (family === 'custom') return fc.record({ game, custom })
  if (series === 'timed') return fc.record({ game, seconds: fc.integer({ min: 10, max: 600 }) })
  if (family === 'puzzle') return fc.record({ game, grade: fc.integer({ min: 1, max: 5 }) })
  if (family !== 'words') return fc.record({ game })
  const parts = {
    game,
    language: fc.constantFrom('en', 'de', 'es'),
    list: text,
    realWords: fc.constant(true),
    easyPins: fc.constant(true),
  }
  return fc.record(parts, { requiredKeys: ['game'] })
})

function playOut(setup, origin, seed) {
  const random = seededRandom(seed)
  const rules = rulesOf(setup)
  let round = { setup, secret: drawSecret(rules, random), origin, moves: [] }
  if (isPuzzle(setup.game)) round.given = [drawSecret(rules, random), drawSecret(rules, random)]
  if (seed % 5 === 0) round.everyClue = true
  for (let turn = 0; !statusOf(round).outcome; turn++) {
    const special = [{ type: 'hint' }, { type: 'end' }, { type: 'guess', code: round.secret }]
    const move = (turn > 0 && special[random(12)]) || {
      type: 'guess',
      code: drawSecret(rules, random),
    }
    round = applyMove(round, move).value
  }
  return round
}

const record = fc
  .record({
    id: text,
    playerName: name,
    date: fc.integer({ min: 20_000, max: 20_020 }).map(dateOfDay),
    time: fc.constantFrom('00:00:00', '00:30:05', '12:00:00', '23:59:59'),
    offset: fc.constantFrom(0, 60, -210, 765),
    seconds: fc.nat(5000),
    setup: chosen,
    origin: fc.constantFrom('drawn', 'drawn', 'daily', 'person'),
    seriesId: fc.oneof(fc.constantFrom('s1', '007'), text),
    summary: fc.constantFrom(false, false, false, true),
    seed: fc.nat(),
  })
  .map(({ setup: choice, origin, seriesId, summary, seed, ...common }) => {
    const { levels, series } = gameOf(choice.game)
    const setup = { ...choice, game: levels?.[seed % levels.length] ?? choice.game }
    const round = playOut(setup, origin, seed)
    const { outcome, guesses, score } = statusOf(round)
    if (summary) {
      const seconds = seed % 2 ? null : common.seconds
      return { kind: 'summary', ...common, seconds, setup, outcome, guesses, score }
    }
    const part = series !== 'single' && { series: { id: seriesId, game: choice.game } }
    const mode =
      origin === 'daily'
        ? {
            kind: 'daily',
            day: seed % 2 ? common.date : '2024-10-01',
            standing: DAILY_STANDINGS[seed % 3],
          }
        : { kind: PLAINLY_RECORDED[seed % PLAINLY_RECORDED.length] }
    return { kind: 'played', ...common, mode, round, ...part }
  })

/** Records of every kind and game, as a file gives them: without the players' ids. */
export const anyGames = fc.uniqueArray(record, { selector: ({ id }) => id, maxLength: 12 })
