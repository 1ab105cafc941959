import { expect, test, vi } from 'vitest'
import { sitDown } from './support'

/** A window with one row played, beside which another computer uses the same folder. */
async function sitDownBesideAnother() {
  const here = await sitDown()
  await here.start('words-4', 'THIS')
  here.guess('THEM')
  await here.game.flush()
  return here
}

const guessesOn = ({ rows }) => rows.map(({ guess }) => guess)

test('the game on the table follows another computer, and says so', async () => {
  const { game, table, disk } = await sitDownBesideAnother()
  game.attend(false)
  await game.flush()
  const other = await sitDown({ disk })
  await other.game.players.openLast()
  other.guess('THAT')
  await other.game.flush()

  await game.players.takeInArrivals()
  expect(guessesOn(table)).toEqual(['THEM', 'THAT'])
  expect(table.remark.text).toContain('brought up to date')
})

test.each(['savePlay', 'profile'])(
  'what is played while an arrival waits for %s stays, on the table and on the disk',
  async (verb) => {
    const { api, game, table, disk, guess, draft } = await sitDownBesideAnother()
    const usual = api[verb]
    api[verb] = async (argument) => {
      api[verb] = usual
      const answer = await usual(argument)
      guess('HAT')
      game.type('WO')
      return answer
    }
    game.type('T')

    await game.players.takeInArrivals()
    expect([guessesOn(table), draft(), table.remark]).toEqual([['THEM', 'THAT'], 'WO__', null])
    await game.flush()
    expect(disk.plays['words-4'].round.moves).toHaveLength(2)
  },
)

test('a clock that ticks during a slow answer does not hold an arrival up', async () => {
  const { api, game, clock, start } = await sitDown()
  await start('higher-lower-timed', '7')
  game.type('5')
  const usual = api.profile
  api.profile = vi.fn(async () => (clock.advance(1000), usual()))

  await game.players.takeInArrivals()
  expect(api.profile).toHaveBeenCalledOnce()
})
