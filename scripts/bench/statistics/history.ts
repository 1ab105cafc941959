import { stampOf } from '../../../src/core/basics/stamp'
import { drawSecret } from '../../../src/core/game/draw'
import { gameOf } from '../../../src/core/game/games'
import { seededRandom, type Random } from '../../../src/core/game/random'
import { statusOf, type Round } from '../../../src/core/game/round'
import { rulesOf, type Setup } from '../../../src/core/game/setup'
import type { PlayedRecord } from '../../../src/core/stats/record'

const NAMES = ['', '', 'Zoë', 'Max']
const SETUPS: Setup[] = [
  ...Array<Setup>(4).fill({ game: 'words-4', language: 'en' }),
  { game: 'words-5', language: 'en' },
  { game: 'words-5', language: 'de' },
  { game: 'bulls-classic' },
  { game: 'colours-classic' },
  { game: 'level-2-normal' },
  { game: 'higher-lower-normal' },
]

/** Made-up games of three players, about seven guesses each, spread over the days before now. */
export function makeHistory(count: number, days: number): PlayedRecord[] {
  const random = seededRandom(1)
  const now = Date.now()
  return Array.from({ length: count }, (_, index): PlayedRecord => {
    const playerName = NAMES[random(NAMES.length)] ?? ''
    const setup = SETUPS[random(SETUPS.length)] ?? { game: 'custom' }
    const { game } = setup
    const ago = 1 - index / count
    const began = stampOf(new Date(now - ago * days * 86_400_000))
    const seconds = 20 + random(200)
    const round = playRound(setup, 2 + random(4) + random(4) + Math.round(ago * 3), random)
    return {
      kind: 'played',
      mode:
        round.origin === 'daily'
          ? { kind: 'daily', day: began.date, standing: 'onTime' }
          : { kind: 'solo' },
      id: `r${String(index).padStart(17, '0')}`,
      playerId: playerName ? `p${playerName}` : 'guest',
      playerName,
      ...began,
      seconds,
      round,
      ...(gameOf(game).series === 'tally' && { series: { id: `s${index >> 7}`, game } }),
    }
  })
}

function playRound(setup: Setup, misses: number, random: Random): Round {
  const rules = rulesOf(setup)
  const secret = drawSecret(rules, random)
  const daily = gameOf(setup.game).daily && random(4) === 0
  const round: Round = { setup, secret, origin: daily ? 'daily' : 'drawn', moves: [] }
  if (random(15) === 0) round.moves.push({ type: 'hint' })
  const givesUp = random(10) === 0
  for (let turn = 0; !statusOf(round).outcome; turn++) {
    if (turn < misses) round.moves.push({ type: 'guess', code: drawSecret(rules, random) })
    else round.moves.push(givesUp ? { type: 'end' } : { type: 'guess', code: secret })
  }
  return round
}
