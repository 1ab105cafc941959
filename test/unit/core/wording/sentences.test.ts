import { describe, expect, test } from 'vitest'
import { alphabetOf } from '../../../../src/core/basics/alphabet'
import { emptyDraft, place, select, toggleHold } from '../../../../src/core/game/draft'
import { rowsOf } from '../../../../src/core/game/round'
import { rulesOf } from '../../../../src/core/game/setup'
import { startPlay } from '../../../../src/core/game/start'
import { LANGUAGES, loadTranslator } from '../../../../src/core/text/languages'
import { allNotes, rowNotes } from '../../../../src/core/wording/note-speech'
import { changedBoxes } from '../../../../src/core/wording/puzzles'
import {
  boardReading,
  draftReading,
  glance,
  spelledRow,
  statusReading,
  symbolReading,
} from '../../../../src/core/wording/readings'
import { sentencesFor } from '../../../../src/core/wording/sentences'
import { plainText } from '../../../../src/core/wording/speech'

const t = await loadTranslator('en')

function playOf(game: string, secret: string, guesses: string[] = [], more = {}) {
  const setup = { game, ...more }
  const moves = guesses.map((code) => ({ type: 'guess' as const, code }))
  return startPlay(setup, { setup, secret, origin: 'person', moves }, 'id', [])
}

const told = (event) => plainText(sentencesFor(t, event))
const kept = (event) => plainText(sentencesFor(t, event).filter(({ weight }) => weight === 'kept'))

describe('events', () => {
  test.each([
    ['words-4', 'THIS', 'THEM', 'THEM, 2 black, 0 white', ''],
    ['bulls-classic', '1234', '1524', '1 5 2 4, 2 bulls, 1 cow', '. Tries left: 9'],
    [
      'colours-classic',
      '1456',
      '1123',
      'red, red, blue, green, 1 black, 0 white',
      '. Tries left: 9',
    ],
    ['higher-lower-normal', '50', '40', '40, too low', '. Tries left: 6'],
    ['level-1-normal', '12', '13', '1 3, 1 bull, 0 cows', '. Tries left: 3. Lives: 3'],
  ])('a row of %s is kept, and what is left follows', (game, secret, guess, clue, left) => {
    const event = { type: 'evaluated', play: playOf(game, secret, [guess]) }
    expect(told(event)).toBe(`Row 1: ${clue}${left}`)
    expect(kept(event)).toBe(`Row 1: ${clue}`)
  })

  test('a lost life is kept', () => {
    const play = playOf('level-1-expert', '12', ['34', '56'])
    expect(kept({ type: 'evaluated', play })).toMatch(/That cost a life. 2 lives are left.$/)
  })

  test('the result and the secret are kept', () => {
    const play = playOf('bulls-classic', '1234', ['1234'])
    expect(kept({ type: 'finished', play })).toBe('You won! The secret was 1 2 3 4')
    expect(told({ type: 'finished', play })).toContain('Score: 9')
  })

  test('a result tells no tries that are left', () => {
    const play = playOf('bulls-classic', '1234', ['1234'])
    expect(told({ type: 'finished', play })).toBe(
      'You won! The secret was 1 2 3 4. Guesses: 1. Score: 9',
    )
  })

  test("a word is spoken in the secret's language", () => {
    const play = playOf('words-4', 'NASS', ['WEIN'], { language: 'de' })
    expect(sentencesFor(t, { type: 'evaluated', play })[0].parts).toEqual([
      { text: 'Row 1: ', language: 'en' },
      { text: 'WEIN', language: 'de' },
      { text: ', 0 black, 1 white', language: 'en' },
    ])
    expect(told({ type: 'opened', play })).toContain('The secret is a word in German.')
  })

  test('a resumed game tells its last row, and never its secret', () => {
    const opening = told({ type: 'opened', play: playOf('words-4', 'THIS', ['WINE', 'PENS']) })
    expect(opening).toContain('Row 2: PENS, 1 black, 0 white')
    expect(opening).not.toContain('THIS')
  })

  test('a second chance opens with all its rows, and a lesson speaks for itself', () => {
    const play = playOf('bulls-classic', '1234', ['5678', '1524'])
    const opened = (mode) => told({ type: 'opened', play: { ...play, mode } })
    expect(opened({ kind: 'secondTry' })).toMatch(/4 different.*Row 1:.*Row 2:/)
    expect(opened({ kind: 'lesson', title: { key: 'title' } })).toBe('')
  })

  test('a symbol names its field only when that is not the next one', () => {
    const key = { round: playOf('colours-classic', '1234').round, symbol: '2', field: 2 }
    expect(told({ ...key, type: 'placed', expected: true })).toBe('blue')
    expect(told({ ...key, type: 'placed', expected: false })).toBe('blue in field 3')
    expect(told({ ...key, type: 'erased', expected: true })).toBe('blue erased')
    expect(told({ ...key, type: 'erased', expected: false })).toBe('blue erased from field 3')
  })

  test('the time is told at whole minutes, and at 30 and 10 seconds', () => {
    const ticks = Array.from({ length: 150 }, (_, n) => ({ type: 'tick', secondsLeft: 150 - n }))
    expect(ticks.map(told).filter(Boolean)).toEqual(
      [120, 60, 30, 10].map((n) => `${n} seconds left`),
    )
  })
})

describe('readings', () => {
  const play = playOf('words-4', 'THIS', ['WINE', 'AXEZ'])
  const spelled = ({ round }, row, alphabet) => plainText(spelledRow(t, round, row, alphabet))

  test('a row is spelled in letters or in the spelling alphabet', () => {
    expect(spelled(play, 0, false)).toBe('Row 1: W, I, N, E, 0 black, 1 white')
    expect(spelled(play, -1, true)).toBe('Row 2: Alfa, X-ray, Echo, Zulu, 0 black, 0 white')
  })

  test('colours keep their names in the spelling alphabet', () => {
    expect(spelled(playOf('colours-classic', '1456', ['1123']), 0, true)).toContain(
      'red, red, blue',
    )
  })

  test.each(LANGUAGES)(
    'the spelling alphabet of %s has a different word for each letter',
    async (language) => {
      const words = (await loadTranslator(language))('access.alphabet').split(' ')
      const { length } = alphabetOf(language).letters
      expect([words.length, new Set(words).size]).toEqual([length, length])
    },
  )

  test('the row in play is read with its gaps', () => {
    const draft = toggleHold(place(select(place(emptyDraft(4), 'T'), 2), 'I'), 2)
    const read = (play) => plainText([draftReading(t, play, false)])
    expect(read({ ...play, draft })).toBe('Row 3 so far: T, blank, I held, blank')
    expect(read(play)).toBe('Row 3 is still empty')
  })

  test('the status has the secret only once the round is over', () => {
    const status = (play) => plainText(statusReading(t, play, []))
    expect(status(play)).not.toContain('THIS')
    expect(status(playOf('words-4', 'THIS', ['THIS']))).toMatch(/^You won! The secret was THIS/)
  })
})

describe('short speech', () => {
  const short = (event) => plainText(sentencesFor(t, event, true))
  const easy = { easyPins: true }

  test.each([
    [playOf('words-4', 'THIS', ['THEM']), 'THEM, 2, 0'],
    [playOf('bulls-classic', '1234', ['1524']), '1 5 2 4, 2, 1'],
    [playOf('higher-lower-normal', '50', ['40']), '40, too low'],
    [playOf('level-1-expert', '12', ['13']), '1 3, 1, 0. Tries left: 1'],
    [playOf('words-4', 'THIS', ['TEST'], easy), 'TEST, T in field 1 black, S white'],
    [playOf('words-4', 'THIS', ['MOON'], easy), 'MOON, no pins'],
  ])('gives a row with its pins alone (%#)', (play, said) => {
    expect(short({ type: 'evaluated', play })).toBe(said)
  })

  test('opens with the name alone, where full speech also gives the keys of the colours', () => {
    const event = { type: 'opened', play: playOf('colours-classic', '1234') }
    expect(told(event)).toMatch(/1 red, 2 blue, 3 green, 4 yellow, 5 orange, 6 purple$/)
    expect(short(event)).toBe(told(event).split('. ')[0])
  })
})

describe('the board by ear', () => {
  const notes = { W: 'out', N: 'out', I: 'in', 'I@1': 'out', T: 'placed', 'T@0': 'placed' }
  const play = { ...playOf('words-4', 'THIS', ['WINE', 'THEM', 'MOON']), notes }

  test('is read whole, with the row in play and the notes', () => {
    const typing = { ...play, draft: place(emptyDraft(4), 'T') }
    expect(plainText(boardReading(t, typing, glance(t, typing, false), false))).toBe(
      'Black pins, then white. Row 1: WINE, 0, 1. Row 2: THEM, 2, 0. Row 3: MOON, 0, 0. ' +
        'Row 4 so far: T, blank, blank, blank. ' +
        'Notes: N, W: not in the secret; I: in the secret; T: placed in field 1; I: not in field 2',
    )
  })

  test('gives the rows that hold a symbol, and its note alone', () => {
    const board = { setup: play.setup, rows: rowsOf(play.round) }
    const about = (symbol) => plainText(symbolReading(t, board, symbol, false))
    expect(about('N')).toBe(
      '2 rows have N. Row 1: WINE, 0 black, 1 white. Row 3: MOON, 0 black, 0 white',
    )
    expect(allNotes(t, play, 'N')).toBe('Notes: N: not in the secret')
    expect(about('S')).toBe('No row has S')
  })

  test("gives a row's notes", () => {
    const of = (play, guess) => rowNotes(t, rulesOf(play.setup), play.notes, guess)
    expect(of(play, 'WINE')).toBe(
      'Notes: W: not in the secret; I: not in field 2; N: not in the secret',
    )
    expect(of(play, 'ABCD')).toBeUndefined()
  })

  test('tells the boxes that an undo has changed, unless they are many', () => {
    const changed = (before, now) => changedBoxes(rulesOf({ game: 'puzzle-colours' }), before, now)
    expect(changed({ 1: 'out', '2@1': 'placed' }, { '2@1': 'out' })).toEqual([
      { symbol: '1', times: 1 },
      { symbol: '2', field: 1 },
    ])
    expect(changed({}, { 1: 'out', 2: 'out', 3: 'out', 4: 'out' })).toEqual([])
  })

  test('tells what the keys show with easy pins', () => {
    expect(glance(t, playOf('words-4', 'THIS', ['TIME'], { easyPins: true }), false)).toEqual([
      'Place found: T',
      'In the secret: I',
      'Ruled out: E, M',
    ])
  })

  test('names Ñ in a window whose language lacks it', async () => {
    const { round } = playOf('words-4', 'NIÑO', ['AÑOS'], { language: 'es' })
    const es = await loadTranslator('es')
    expect(plainText(spelledRow(t, round, 0, true))).toContain('Alfa, N with a tilde, Oscar')
    expect(plainText(spelledRow(es, round, 0, true))).toContain('Antonio, Ñoño, Oviedo')
  })
})
