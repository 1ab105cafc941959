import fc from 'fast-check'
import { checkCustom } from '../../../../src/core/game/custom'
import { drawSecret } from '../../../../src/core/game/draw'
import { GAMES } from '../../../../src/core/game/games'
import { seededRandom } from '../../../../src/core/game/random'
import { rulesOf } from '../../../../src/core/game/setup'
import { dateOfDay, dayOf } from '../../../../src/core/basics/days'

const customs = fc
  .record({
    length: fc.integer({ min: 2, max: 6 }),
    symbols: fc.constantFrom('colours' as const, 'digits' as const),
    count: fc.integer({ min: 2, max: 10 }),
    repeats: fc.boolean(),
    tries: fc.option(fc.integer({ min: 1, max: 30 })),
  })
  .filter((custom) => checkCustom(custom).ok)

/** Those that version A holds. */
export const challenges = fc
  .record({
    game: fc.oneof(
      fc.constantFrom(...GAMES.filter(({ facets }) => Number(facets.length ?? 0) <= 6)),
      fc.constant(GAMES.find(({ id }) => id === 'custom')!),
    ),
    language: fc.stringMatching(/^[a-z]{2,3}$/).filter((tag) => tag !== 'es'),
    day: fc.integer({ min: dayOf('2020-01-01'), max: dayOf('2109-01-01') }),
    seconds: fc.integer({ min: 10, max: 600 }),
    custom: customs,
    seed: fc.nat(),
  })
  .map(({ game, language, day, seconds, custom, seed }) => {
    const setup = {
      game: game.id,
      ...(game.family === 'words' && { language }),
      ...(game.family === 'custom' && { custom: { ...custom } }),
      ...(game.series === 'timed' && { seconds }),
    }
    const secret = drawSecret(rulesOf(setup), seededRandom(seed))
    return { setup, secret, language, date: dateOfDay(day) }
  })
