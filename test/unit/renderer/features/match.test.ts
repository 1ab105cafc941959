import { expect, test } from 'vitest'
import { headlineOf } from '../../../../src/core/wording/figures'
import { newsOf } from '../../../../src/renderer/features/match/wording'
import { sitDown } from '../game/support'

const MOVES = {
  won: (n) => [...['DOG', 'ACT'].slice(0, n - 1), 'CAT'],
  ended: () => ['DOG'],
  hinted: () => ['CAT'],
}

test.each([
  ['won 1', 'Solved! B needed 1 guess. A can only draw.'],
  ['ended', 'Game over A gets the point by solving the next secret.'],
  ['won 2, won 3', 'Solved, but no point B gets the point, with 2 guesses against 3.'],
  ['won 2, won 1', 'You won the point! A gets the point, with 1 guess against 2.'],
  ['won 2, won 2', 'Solved, but no point Nobody gets the point: both needed 2 guesses.'],
  ['hinted', 'Solved! B needed 1 guess and a hint. Solving it without one gives A the point.'],
  ['hinted, won 3', 'You won the point! A gets the point, as B took a hint.'],
  ['won 3, hinted', 'Solved, but no point B gets the point, as A took a hint.'],
  ['hinted, hinted', 'Solved, but no point Nobody gets the point: both needed 1 guess.'],
  ['won 3, ended', 'Game over B gets the point, as A did not find the secret.'],
  ['ended, ended', 'Game over Nobody gets the point: neither secret was found.'],
  [
    'ended, won 3, ended, won 1',
    'The match is over A gets the point, as B did not find the secret. A wins the match, 2 to 0.',
  ],
])('a match after %s', async (rounds, told) => {
  const { game, table, session, guess } = await sitDown()
  session.setPlayers(['A', 'B'].map((name) => ({ id: name, name })))
  const secrets = ['CAT']
  await game.start(
    { game: 'words-3' },
    { secrets, mode: { kind: 'match', players: ['A', 'B'], pointsToWin: 2 } },
  )
  for (const [outcome, guesses] of rounds.split(', ').map((round) => round.split(' '))) {
    if (!table.playing) await game.nextRound(table.play, { secrets })
    if (outcome === 'hinted') game.hint()
    guess(...MOVES[outcome](guesses))
    game.giveUp()
  }
  expect([headlineOf(session.t, table.play), ...newsOf(session, table.play)].join(' ')).toBe(told)
})
