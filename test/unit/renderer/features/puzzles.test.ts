import { describe, expect, test } from 'vitest'
import { gameOf } from '../../../../src/core/game/games'
import { boxesOf, keyOf, markOfBox, symbolsLeft } from '../../../../src/core/game/pencil'
import { seededRandom } from '../../../../src/core/game/random'
import { wrongMarks } from '../../../../src/core/reasoning/marks'
import { makePuzzle } from '../../../../src/core/reasoning/puzzle'
import { solutionOf } from '../../../../src/core/reasoning/solution'
import { sitDownToPuzzles } from './support'

const SUPER = ['puzzle-super', '81733', '82834=2/0,87126=1/2,33434=1/1,21571=1/1,28331=1/3']
const LOCK = ['puzzle-lock', '042', '682=1/0,614=0/1,206=0/2,738=0/0,780=0/1']

async function seated(puzzle = LOCK, settings = {}) {
  const seat = await sitDownToPuzzles()
  await seat.session.change(settings)
  await seat.open(...puzzle)
  seat.heard()
  return seat
}

const hintsIn = ({ round }) => round.moves.filter(({ type }) => type === 'hint')

describe('the grid’s keys', () => {
  test('stay in the grid, and an edge is heard', async () => {
    const { press, keys, heard, draft } = await seated()
    expect(press('End', 'PageDown')).toBe(true)
    expect([keys.box, heard()]).toEqual([{ symbol: '9', field: 2 }, ''])
    press('ArrowRight', 'ArrowDown', 'End')
    expect(heard()).toBe('Edge Edge Edge')
    expect(press('Home', 'ArrowUp', '7', 'x', 'Backspace')).toBe(true)
    expect([keys.box, draft()]).toEqual([{ symbol: '8', times: 1 }, '___'])
    expect(heard()).toMatch(/^7, anywhere: crossed out Move with the arrow keys/)
    for (const key of ['Tab', 'Escape', 'Enter', ' ', 'F5']) expect(press(key), key).toBe(false)
  })

  test('read a row, what is left, and a field down all rows', async () => {
    const { press, keys, heard } = await seated()
    press('r', 'r')
    expect(heard()).toBe('Row 1: 6 8 2, 1 bull, 0 cows Row 2: 6 1 4, 0 bulls, 1 cow')
    keys.take({ key: '5', code: 'Digit5', ctrlKey: true })
    keys.take({ key: 'R', code: 'KeyR', shiftKey: true })
    expect(heard()).toMatch(/^Row 5: .* Row 4: /)
    press('7', '3', '8', 'ArrowRight', '6')
    heard()
    press('l')
    expect(heard()).toBe('Field 1 can be: 0, 1, 2, 4, 5 and 9.')
    document.activeElement = { closest: () => true, matches: () => true }
    press('ArrowRight', 'f')
    document.activeElement = null
    expect(heard()).toBe('Field 2, from the top: 8, 1, 0, 3, 8.')
  })
})

describe('supposing', () => {
  test('is kept or dropped at once, undone, and outlives a restart', async () => {
    const { press, run, table, heard, disk } = await seated()
    press('7', 's', '3', '8')
    expect(heard()).toContain('8, anywhere: crossed out, supposed')
    const again = await sitDownToPuzzles({ disk })
    await again.game.players.openLast()
    await again.run('keepSupposed')
    expect([Object.keys(again.table.notes), again.table.checkpoint]).toEqual([
      ['3', '7', '8'],
      undefined,
    ])
    await run('dropSupposed')
    expect([table.notes, table.checkpoint]).toEqual([{ 7: 'out' }, undefined])
    await run('undoMark')
    expect([Object.keys(table.notes), table.checkpoint]).toEqual([['3', '7', '8'], { 7: 'out' }])
  })

  test('is no mistake, for the check or the coach, and a noted hint outlives it', async () => {
    const { press, run, table, heard, hints } = await seated()
    press('7', 's', '4')
    heard()
    await run('checkMarks')
    expect(heard()).toBe('All your marks are right.')
    await run('hint')
    expect(hints.card.lit.wrong).toBeUndefined()
    await run('hint')
    await run('useHint')
    await run('dropSupposed')
    expect(Object.keys(table.notes).length).toBeGreaterThan(1)
    expect(wrongMarks(table.rules, table.notes, '042')).toEqual([])
  })
})

test('a check shows the wrong marks, and counts as a hint only if there is one', async () => {
  const { press, run, table, heard, pencil } = await seated()
  press('7')
  await run('checkMarks')
  expect([hintsIn(table), [...pencil.wrong]]).toEqual([[], []])
  press('4')
  expect([...pencil.wrong]).toEqual([])
  heard()
  await run('checkMarks')
  expect(heard()).toMatch(/^One of your marks is wrong\. .*record.* 4, anywhere: crossed out$/)
  await run('checkMarks')
  expect([hintsIn(table).length, [...pencil.wrong]]).toEqual([1, ['4']])
  press('4', '4', '4')
  expect([table.notes[4], [...pencil.wrong]]).toEqual(['out', []])
})

test('the settled fields go into the row, also while notes are on', async () => {
  const { press, run, table, draft, heard } = await seated()
  press('ArrowRight', '0', '0', 'End', '2', '2')
  const { notes } = table
  await run('notes')
  heard()
  await run('settledToRow')
  expect([draft(), table.notes, heard()]).toEqual(['0_2', notes, 'In the row now: 0, blank, 2.'])
})

test('cleared marks come back after a restart', async () => {
  const { press, run, disk, table } = await seated()
  press('7', '3')
  const { notes, roundId } = table
  await run('clearMarks')
  const again = await sitDownToPuzzles({ disk })
  await again.game.players.openLast()
  await again.run('undoMark')
  expect([again.table.roundId, again.table.notes]).toEqual([roundId, notes])
})

test('a puzzle is recorded when it is given up or replaced, once it has marks or a hint', async () => {
  const { press, run, game, table, disk, open } = await seated()
  game.giveUp()
  expect(disk.records).toEqual([])
  await open(...LOCK)
  press('7')
  game.giveUp()
  await open(...LOCK)
  await run('hint')
  await game.restart(table.play)
  expect(disk.records.map(({ round }) => round.moves.map(({ type }) => type).join())).toEqual([
    'end',
    'hint,end',
  ])
})

test('a reopened puzzle’s clock runs before the first key', async () => {
  const { press, disk } = await seated()
  press('7')
  const again = await sitDownToPuzzles({ disk })
  await again.game.players.openLast()
  again.clock.advance(20_000)
  again.guess('042')
  expect(disk.records).toMatchObject([{ seconds: 20 }])
})

describe('the solution', () => {
  function pagesOf(solution) {
    const pages = []
    for (; solution.page; solution.next()) pages.push(solution.page)
    return pages
  }

  test.each([[LOCK], [SUPER]])('fills the grid with true marks, step by step', async (puzzle) => {
    const { guess, run, solution, table } = await seated(puzzle)
    guess(puzzle[1])
    await run('solution')
    const pages = pagesOf(solution)
    expect(pages[0]).toMatchObject({ step: 1, technique: expect.any(String) })
    for (const { notes } of pages) expect(wrongMarks(table.rules, notes, puzzle[1])).toEqual([])
    expect(symbolsLeft(table.rules, pages.at(-1).notes).join('')).toBe(puzzle[1])
    expect([solution.demonstration, table.notes]).toEqual([undefined, {}])
  })

  test('marks all that a sentence says of a row, though it uses only some of it', async () => {
    const rows = '4551,2125,3236'
    const { guess, run, solution } = await seated(['puzzle-colours', '6363', rows])
    guess('6363')
    await run('solution')
    const { notes } = pagesOf(solution).find(({ text }) => text.includes('no black pin'))
    const row = [...'3236'].map((symbol, field) => markOfBox(notes, { symbol, field }))
    expect(row).not.toContain('open')
  })

  test('names each colour of a row without pins once', async () => {
    const { guess, run, solution } = await seated(['puzzle-colours', '6363', '4551,2125,3236'])
    guess('6363')
    await run('solution')
    expect(solution.page.text).toMatch(/So \w+, \w+, \w+ and \w+ are not in the secret/)
  })

  test('gives an open puzzle up, and starts where the marks went wrong', async () => {
    const { press, run, solution, pencil, disk } = await seated()
    press('7', '3', '8', '4')
    await run('solution')
    expect(disk.records).toHaveLength(1)
    expect(solution.page.text).toContain('You marked: The 4 is not in the secret.')
    expect([...pencil.wrong]).toEqual(['4'])
    solution.next()
    expect(solution.page.notes).toMatchObject({ 7: 'out' })
    expect(solution.page.notes[4]).not.toBe('out')
    await solution.open({ fromStart: true })
    expect([solution.page.step, solution.startsFromMarks]).toEqual([1, false])
  })

  test('leads to a step’s lesson and back to that step, and records nothing again', async () => {
    const { guess, run, solution, lesson, disk } = await seated()
    guess('042')
    await run('solution')
    solution.next()
    const { page } = solution
    await run('hintLesson')
    expect([solution.page, lesson().beat.text]).toEqual([undefined, expect.any(String)])
    await lesson().leave()
    expect([solution.page, disk.records.length, disk.plays]).toEqual([page, 1, {}])
  })
})

describe('a hint', () => {
  test('names and lights a wrong mark, and noting the hint takes it back', async () => {
    const { press, run, hints, pencil, table, heard } = await seated(SUPER)
    press('2', '2')
    await run('hint')
    expect(heard()).toContain('One of your marks is wrong. You marked: Blue is in the secret.')
    let cards = 1
    for (; !hints.card.facts?.some(({ symbol, is }) => symbol === '2' && !is); cards++) {
      expect([...pencil.wrong]).toEqual(['2'])
      await run('hint')
    }
    expect(cards).toBeLessThan(8)
    await run('useHint')
    expect([table.notes[2], [...pencil.wrong]]).toEqual(['out', []])
  })

  test('tells its cost beforehand, its technique, and once how to go on', async () => {
    const { open, run, heard, table } = await sitDownToPuzzles()
    await open(...LOCK)
    expect(heard()).toMatch(/Press F5 for a hint\. With a hint, this round cannot set a record/)
    await run('hint')
    expect(heard()).toMatch(
      /Technique: Who earned the pins\?.*Ctrl\+Shift\+L.*F5 for the next step/,
    )
    await run('hint')
    expect(heard()).toMatch(/ Press Ctrl\+Shift\+K to note it\.$/)
    await run('hint')
    expect(heard()).not.toContain('Press')
    expect(hintsIn(table)[0]).toEqual({ type: 'hint', technique: 'who-earned' })
  })

  test('leads to its lesson, whose end leads back to the hint', async () => {
    const { run, hints, lesson, table, api, press } = await seated()
    press('5')
    await run('hint')
    await run('hint')
    const [{ card }, { roundId, notes }] = [hints, table]
    await run('hintLesson')
    expect(lesson().id).toBe('oneRow')
    while (!lesson().beat.ends) await (lesson().beat.waits ? run('hint') : lesson().proceed())
    expect(api.settle.mock.calls).toMatchObject([[{ settled: { lesson: { id: 'oneRow' } } }]])
    expect(lesson().onward).toBe('lesson.back')
    await lesson().proceed()
    expect([table.roundId, table.notes, hints.card]).toEqual([roundId, notes, card])
  })

  test('draws its supposition on the grid, and leaves the marks alone', async () => {
    const { game, run, hints, pencil, table } = await sitDownToPuzzles()
    await game.open({ game: 'puzzle-lock', grade: 4 })
    for (let press = 0; press < 200 && !hints.card?.lit?.supposed; press++) await run('hint')
    expect(hints.card.technique).toBe('suppose')
    expect([pencil.shown.checkpoint, table.notes]).toEqual([{}, {}])
    expect(pencil.nameOf(hints.card.lit.supposed[0])).toMatch(/, supposed$/)
  })

  test('says which guess it has put in the row', async () => {
    const { start, run, hints, heard, draft } = await sitDownToPuzzles()
    await start('colours-classic', '3632')
    while (!hints.card?.guess) await run('hint')
    heard()
    await run('useHint')
    expect([draft(), heard()]).toEqual([
      hints.card.guess,
      expect.stringMatching(/^In the row now: red, /),
    ])
  })
})

test('Help me says which row it has made, and a lesson can lead on elsewhere', async () => {
  const { run, lesson, heard, game } = await sitDownToPuzzles()
  let wentOn = false
  await run('lessons', { id: 'pins', then: () => (wentOn = true) })
  while (!lesson().beat.ends) {
    if (!lesson().beat.waits) await lesson().proceed()
    else {
      heard()
      await run('hint')
      expect(heard()).toMatch(/^In the row now: \w+, \w+, \w+\.$/)
      game.play()
    }
  }
  await lesson().proceed()
  expect([wentOn, lesson().id]).toEqual([true, 'pins'])
})

test('in short speech, a grade-2 puzzle that is marked out takes 118 words at most, by the median', async () => {
  const { rules } = gameOf('puzzle-colours')
  async function wordsOf(seed) {
    const { rows, secret } = makePuzzle(rules, 2, seededRandom(seed))
    const { open, session, heard, press, keys, pencil, table, guess } = await sitDownToPuzzles()
    await session.change({ shortSpeech: true })
    await open('puzzle-colours', secret, rows.map((row) => row.guess).join())
    const focused = [pencil.nameOf(keys.box)]
    for (const fact of solutionOf(rules, rows).steps.flatMap(({ facts }) => facts)) {
      const column = boxesOf(rules, fact.symbol).findIndex((box) => keyOf(box) === keyOf(fact))
      if (column < 0 || markOfBox(table.notes, fact) !== 'open') continue
      // Quick arrow keys cut each other off, so only the box that they reach is heard.
      if (column !== keys.cursor.column) {
        keys.moveTo(0, column)
        focused.push(pencil.nameOf(keys.box))
      }
      press(...fact.symbol.repeat(fact.is ? 2 : 1))
    }
    guess(secret)
    return [...focused, heard()].join(' ').split(/\s+/).length
  }
  const counts = []
  for (const seed of [1, 2, 3, 4, 5]) counts.push(await wordsOf(seed))
  expect(counts.sort((a, b) => a - b)[2]).toBeLessThanOrEqual(118)
})

test('short speech numbers a puzzle’s rows only where digits would run together', async () => {
  const { open, heard, guess } = await seated(SUPER, { shortSpeech: true })
  await open(...SUPER)
  expect(heard()).toContain('brown, blue, brown, green, yellow, 2, 0. brown, pink')
  await open(...LOCK)
  expect(heard()).toContain('Row 1: 6 8 2, 1, 0. Row 2:')
  guess('042')
  expect(heard()).toMatch(/^0 4 2\s+You won!$/)
})

test('colours can be called by their digits', async () => {
  const { open, session, heard, press } = await sitDownToPuzzles()
  await session.change({ coloursAsDigits: true })
  await open(...SUPER)
  press('2')
  const said = heard()
  expect(said).toContain('Row 1: 8, 2, 8, 3, 4, 2 black, 0 white')
  expect(said).not.toMatch(/blue|1 1, 2 2/)
})

test('a kind of puzzle opens at once, at the grade in use, and goes back to one in progress', async () => {
  const { open, run, table, guess } = await sitDownToPuzzles()
  await open('puzzle-colours', '3214', '5322,5136,6414,3356')
  guess('1111')
  const { roundId } = table.play
  await run('puzzles', 'puzzle-lock')
  expect(table.play.setup).toMatchObject({ game: 'puzzle-lock', grade: 2 })
  await run('puzzles', 'puzzle-colours')
  expect(table.play.roundId).toBe(roundId)
})
