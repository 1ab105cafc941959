import { describe, expect, test } from 'vitest'
import { statusOf } from '../../../../src/core/game/round'
import { sitDown, times } from './support'

describe('typing', () => {
  test('fills the fields from the left, and Backspace takes the last one back', async () => {
    const { game, start, draft, events } = await sitDown()
    await start('words-4', 'THIS')
    game.type('the')
    game.backspace()
    expect(draft()).toBe('TH__')
    expect(events.slice(1).map(({ type, symbol }) => `${type} ${symbol}`)).toEqual([
      'placed T',
      'placed H',
      'placed E',
      'erased E',
    ])
  })

  test('refuses a symbol of another game, and one too many', async () => {
    const { game, table, start, draft, events } = await sitDown()
    await start('colours-classic', '1444')
    game.type('7')
    expect(table.remark).toEqual({ text: 'Colours are typed with the keys 1 to 6.', refusal: true })
    game.type('1234')
    expect(table.remark).toBeNull()
    game.type('5')
    expect(events.at(-1).type).toBe('refused')
    expect(draft()).toBe('1234')
  })

  test('a held field carries into the next row', async () => {
    const { game, start, draft } = await sitDown()
    await start('colours-classic', '1444')
    game.type('1123')
    game.toggleHold(0)
    game.play()
    expect(draft()).toBe('1___')
  })

  test('a symbol that a hook takes stays out of the row', async () => {
    const { game, start, draft } = await sitDown({ hooks: { takesSymbol: (s) => s === 'H' } })
    await start('words-4', 'THIS')
    game.type('THE')
    expect(draft()).toBe('TE__')
  })

  test('the draft is saved after a pause, a row in the next task, and a result at once', async () => {
    const { game, start, clock, disk } = await sitDown()
    await start('words-4', 'THIS')
    await game.flush()
    game.type('THEM')
    expect(disk.plays['words-4'].draft.order).toEqual([])
    clock.advance(500)
    expect(disk.plays['words-4'].draft.fields.join('')).toBe('THEM')
    game.play()
    game.type('THIS')
    clock.advance(0)
    expect(disk.plays['words-4'].round.moves).toEqual([{ type: 'guess', code: 'THEM' }])
    game.play()
    expect(disk.records).toHaveLength(1)
  })
})

describe('playing', () => {
  test('a guess earns its pins, and a win is recorded once', async () => {
    const { game, table, start, guess, events, disk, clock } = await sitDown()
    await start('words-4', 'THIS')
    guess('THEM')
    expect(table.rows).toEqual([{ guess: 'THEM', clue: { black: 2, white: 0 } }])
    expect(events.at(-1).type).toBe('evaluated')
    clock.advance(3000)
    guess('THIS')
    game.play()
    clock.advance(1000)
    expect(events.slice(-2).map(({ type }) => type)).toEqual(['evaluated', 'finished'])
    expect(disk.records).toMatchObject([{ round: { secret: 'THIS' } }])
    expect(table.play.roundMs).toBe(3000)
    expect(disk.plays).toEqual({})
    expect(game.tally.after(table.play)).toMatchObject({ games: 1, guesses: 2 })
  })

  test('a refusal costs nothing', async () => {
    const { table, start, guess, draft, figures } = await sitDown()
    await start('bulls-classic', '1234')
    guess('1522')
    expect(table.remark.text).toBe('The digits must all be different.')
    expect(draft()).toBe('1522')
    expect(figures()).toContain('Tries left: 10')
  })

  test('only real words are played if the player wants that', async () => {
    const { game, table, guess } = await sitDown()
    await game.changeSettings({ realWords: true })
    await game.open({ game: 'words-4' })
    guess('XXXX')
    expect(table.rows).toEqual([])
    game.erase()
    guess('WORD')
    expect(table.rows).toHaveLength(1)
  })

  test('a guess that is held back stays in the row', async () => {
    const { table, start, guess, draft } = await sitDown({ hooks: { holdsBack: () => true } })
    await start('words-4', 'THIS')
    guess('THEM')
    expect([table.rows, draft()]).toEqual([[], 'THEM'])
  })

  test('a lost life keeps the rows; a win, then a loss', async () => {
    const { game, table, start, guess, figures } = await sitDown()
    await start('level-2-expert', '123', '456')
    guess(...times(4, '999'))
    const shown = ['Level: 2', 'Lives: 2', 'Tries left: 4', 'Score: 1336']
    expect(figures()).toEqual(expect.arrayContaining(shown))
    expect(table.remark.text).toContain('That cost a life.')
    guess('123')
    expect(statusOf(table.round)).toMatchObject({ outcome: 'won', score: 1336 })
    await game.goOn()
    expect(figures()).toContain('Lives: 3')
    guess(...times(12, '999'))
    expect(statusOf(table.round)).toMatchObject({ outcome: 'lost', score: 0 })
    expect(table.round.secret).toBe('456')
  })
})

test('a hint is a move of the round, and none follows its end', async () => {
  const { game, table, start, guess, disk } = await sitDown()
  await start('words-4', 'THIS')
  game.hint()
  expect(statusOf(disk.plays['words-4'].round).hinted).toBe(true)
  guess('THIS')
  game.hint()
  expect(table.round.moves.map(({ type }) => type)).toEqual(['hint', 'guess'])
})

describe('giving up', () => {
  test('ends the round and records it, once', async () => {
    const { game, table, start, guess, disk, events } = await sitDown()
    await start('words-4', 'THIS')
    guess('THEM')
    game.giveUp()
    game.giveUp()
    expect(table.playing).toBe(false)
    expect(events.at(-1).type).toBe('finished')
    expect(disk.records.map(({ round }) => statusOf(round).outcome)).toEqual(['ended'])
  })

  test('before any guess leaves no record', async () => {
    const { game, start, disk } = await sitDown()
    await start('words-4', 'THIS')
    game.giveUp()
    expect([disk.records, disk.plays]).toEqual([[], {}])
  })
})

test('under Use every clue a guess that contradicts a row is refused, however often it is tried', async () => {
  const { game, table, start, guess, disk } = await sitDown()
  await start('colours-classic', '1116')
  guess('1122')
  await game.changeSettings({ clueCheck: 'refuse' })
  guess('1122')
  expect([table.rows.length, table.remark.text]).toEqual([
    1,
    'That guess contradicts an earlier row.',
  ])
  game.erase()
  guess('1116')
  await game.changeSettings({ clueCheck: 'off' })
  expect([table.round.everyClue, disk.records[0].round.everyClue]).toEqual([true, true])
})
