import { expect, test } from 'vitest'
import {
  countDone,
  gradesOf,
  nextStep,
  USUAL_SETTINGS,
  withRound,
} from '../../../../src/core/class/practice'

const list = {
  name: 'Unit 1',
  language: 'fr',
  words: ['CHAT', 'ECOLE', 'LION', 'ORDINATEUR'],
  details: {
    CHAT: { written: 'le chat', meaning: 'cat' },
    ECOLE: { written: 'l’école', meaning: 'On apprend à l’école.' },
    LION: { meaning: 'lion' },
  },
}
const begun = (settings = {}, seed = 7) => ({
  settings: { ...USUAL_SETTINGS, ...settings },
  seed,
  attempts: [],
})

/** `moves` has x for a wrong guess, h for a hint, w for the word and e for giving up. */
function played(practice, moves, { word, step } = nextStep(list, practice)) {
  const move = (sign) =>
    ({ h: { type: 'hint' }, e: { type: 'end' } })[sign] ?? {
      type: 'guess',
      code: sign === 'w' ? word : 'X'.repeat(word.length),
    }
  const setup = { game: `words-${word.length}`, easyPins: practice.settings.easyPins }
  const round = { setup, secret: word, origin: 'person', moves: [...moves].map(move) }
  return { round, roundId: `r${practice.attempts.length}`, mode: { kind: 'practice', step } }
}

function playThrough(movesFor, practice = begun()) {
  const steps = []
  for (let next; (next = nextStep(list, practice));) {
    steps.push({ word: next.word, ...next.step })
    practice = withRound(practice, played(practice, movesFor(next)))
  }
  return { steps, attempts: practice.attempts }
}

test('every word comes once, counted, in an order that depends on the seed', () => {
  const { steps } = playThrough(() => 'w')
  expect(steps.map(({ word }) => word).sort()).toEqual(list.words)
  expect(steps.map(({ place, total }) => `${place}/${total}`)).toEqual(['1/4', '2/4', '3/4', '4/4'])
  const firsts = Array.from({ length: 40 }, (_, seed) => nextStep(list, begun({}, seed)).word)
  expect(new Set(firsts).size).toBe(4)
})

test('a missed word comes back after the others, and is then hard', () => {
  const { steps, attempts } = playThrough(({ step }) => (step.place <= 2 ? 'e' : 'w'))
  expect(steps.slice(4)).toMatchObject([
    { word: steps[0].word, total: 2 },
    { word: steps[1].word, total: 1 },
  ])
  expect([...gradesOf(attempts).values()]).toEqual(['hard', 'hard', 'easy', 'easy'])
  expect(countDone(list.words, attempts.slice(0, 4))).toBe(2)
})

test('a word stays missed after three misses, so that everybody finishes', () => {
  const { steps, attempts } = playThrough(({ word }) => (word === 'LION' ? 'xe' : 'w'))
  expect(steps.filter(({ word }) => word === 'LION')).toHaveLength(3)
  expect(gradesOf(attempts).get('LION')).toBe('missed')
  expect(countDone(list.words, attempts)).toBe(4)
})

test.each([
  [{}, 'xw', 'easy'],
  [{}, 'xxw', 'hard'],
  [{}, 'hw', 'hard'],
  [{ clue: false, speak: 'before' }, 'xxw', 'hard'],
  [{ clue: false }, 'xxxxw', 'easy'],
  [{ clue: false }, 'xxxxxw', 'hard'],
  [{ clue: false, easyPins: false }, 'xxxxxxxw', 'easy'],
  [{ clue: false, easyPins: false }, 'xxxxxxxxw', 'hard'],
])('with %o, %s is %s', (settings, moves, grade) => {
  expect(gradesOf(playThrough(() => moves, begun(settings)).attempts).get('CHAT')).toBe(grade)
})

test('the clue is the meaning, with a gap where a sentence has the word', () => {
  const clues = (settings) =>
    Object.fromEntries(
      playThrough(() => 'w', begun(settings)).steps.map(({ word, clue }) => [word, clue]),
    )
  expect(clues({})).toEqual({ CHAT: 'cat', ECOLE: 'On apprend à l’….', LION: 'lion' })
  expect(clues({ clue: false })).toEqual({})
})

test('a round counts once, when it is over, and only for its own way through', () => {
  const practice = begun()
  const play = played(practice, 'w')
  const once = withRound(practice, play)
  expect(withRound(once, play).attempts).toHaveLength(1)
  expect(withRound(practice, played(practice, 'x')).attempts).toEqual([])
  expect(withRound(begun({}, 8), play).attempts).toEqual([])
})

test('an edited list goes on with its added words, and without its removed ones', () => {
  const attempts = [
    { word: 'CHAT', guesses: 1, grade: 'easy' },
    { word: 'LION', guesses: 0, grade: 'missed' },
  ]
  const practice = { ...begun(), attempts }
  expect(nextStep({ ...list, words: ['CHAT', 'RAT'] }, practice)).toMatchObject({
    word: 'RAT',
    step: { place: 2, total: 2 },
  })
  expect(nextStep({ ...list, words: ['CHAT'] }, practice)).toBeNull()
})
