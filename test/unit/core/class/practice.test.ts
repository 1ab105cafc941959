import { describe, expect, test } from 'vitest'
import { answersIn, answersToHandIn, handedOutAs } from '../../../../src/core/class/answers'
import { UNDATED } from '../../../../src/core/class/files'
import { countDue, standingsOf } from '../../../../src/core/class/schedule'
import { scoreSpelling } from '../../../../src/core/game/practice'
import { loadTranslator } from '../../../../src/core/text/languages'
import { spelledOut } from '../../../../src/core/wording/letters'
import { clueOf } from '../../../../src/core/words/clue'
import { spellingOf } from '../../../../src/core/words/entry'
import { olderListId } from '../../../../src/core/words/own-list'
import { keyboardOf, typedLetters } from '../../../../src/core/words/typed'

const t = await loadTranslator('en')

test.each([
  ['ÉLÈVE', 'ÈLÉVÊ', 'aBaBa'],
  ['ÉLÈVE', 'ELEVE', 'aBaBB'],
  ['CÔTÉ', 'TOCE', 'WaWa'],
  ['ŻÓŁW', 'ZOLW', 'aaaB'],
  ['ΔΡΌΜΟΣ', 'ΔΡΟΜΌΣ', 'BBaBaB'],
  ['CHAT', 'CHATS', 'BBBB-'],
])('for %s, %s is marked %s', (secret, guess, marks) => {
  const { fields, accents, black } = scoreSpelling(secret, guess, true)
  const mark = (pin, at) => (accents.includes(at) ? 'a' : (pin?.[0].toUpperCase() ?? '-'))
  expect(fields.map(mark).join('')).toBe(marks)
  expect(black).toBe(marks.replace(/[^B]/g, '').length)
})

test.each([
  [
    'fr',
    'la pomme de terre',
    ['pommedeterre', 'La Pomme de terre', 'lapommedeterre', 'pomme-de-terre.'],
  ],
  ['fr', 'l’élève (m.)', ['élève', "l'élève", 'l’ÉLÈVE (m.)', 'e\u0301le\u0300ve']],
  ['fr', 'le lecteur', ['lecteur', 'le lecteur']],
  ['fr', 'le cœur', ['coeur', 'cœur']],
  ['fr', '(se) laver', ['laver', 'se laver']],
  ['fr', "aujourd'hui", ['aujourd’hui', 'aujourdhui']],
  ['es', 'el/la vecino/-a', ['vecino', 'el vecino', 'el/la vecino/-a', 'vecino/a']],
  ['de', 'die Lampe, -n', ['lampe', 'die Lampe, -n']],
  ['el', 'ο δρόμος', ['δρόμος', 'ο δρόμοσ', 'ΔΡΌΜΟΣ']],
])('in %s, %s may be typed as %j', (language, written, ways) => {
  const spelling = spellingOf(written, language).value
  for (const typed of ways) expect(typedLetters(typed, spelling, language)).toBe(spelling.letters)
})

test.each([
  ['die Lampe, -n', 'Lampen', 'LAMPEN'],
  ['der Fuß', 'Fuss', 'FUSS'],
  ['die Lampe', 'der Lampe', 'DERLAMPE'],
])('for %s, %s stays wrong', (written, typed, letters) => {
  expect(typedLetters(typed, spellingOf(written, 'de').value, 'de')).toBe(letters)
})

test.each([
  ['it', 'il formaggio', 'formaggio (cheese)', '… (cheese)'],
  ['it', 'il formaggio', 'Il latte diventa formaggi', 'Il latte diventa …'],
  ['de', 'kochen', 'Das Essen wird gekocht', 'Das Essen wird …'],
  ['de', 'das Haus', 'Viele Häuser sind eine Stadt', 'Viele … sind eine Stadt'],
  ['en', 'cat', 'Cats purr', '… purr'],
  ['fr', 'la pomme de terre', 'pomme qui pousse de nuit sous terre', '… qui pousse de nuit sous …'],
  ['fr', 'le lion', 'the lion', undefined],
  ['fr', 'l’éléphant', 'elephant', undefined],
  ['fr', 'la famille', 'family', 'family'],
  ['fr', 'aller', 'to go', 'to go'],
  ['en', 'cry', 'what a baby does when it cries', 'what a baby does when it …'],
  ['en', 'to use', 'I am using a pen', 'I am … a pen'],
  ['en', 'lie', 'he is lying in bed', 'he is … in bed'],
  ['en', 'day', 'a dairy opens then', 'a dairy opens then'],
  ['es', 'el email', 'e-mail', undefined],
  ['en', 'icecream', 'ice-cream, a cold sweet', '…, a cold sweet'],
  ['en', 'city', 'cities', undefined],
  ['en', 'knife', 'knives', undefined],
  ['en', 'to go', 'She went home', 'She … home'],
  ['en', 'mouse', 'Cats chase mice', 'Cats chase …'],
  ['fr', 'le cheval', 'les chevaux', undefined],
  ['fr', 'l’œil', 'On voit avec les yeux', 'On voit avec les …'],
  ['it', 'il formaggio', 'formaggi', undefined],
  ['de', 'ziehen, zog, hat gezogen', 'Er hat am Seil gezogen', 'Er hat am Seil …'],
  ['it', 'la rosa', 'rose', 'rose'],
  ['es', 'la música', 'music', 'music'],
  ['en', 'dance', 'danser', 'danser'],
])('in %s, the clue to %s from “%s” is %s', (language, written, meaning, clue) => {
  expect(clueOf(meaning, written, language)).toBe(clue)
})

test('the keyboard has the list’s letters, and enough others to go wrong with', () => {
  expect(keyboardOf('ÉTÈ', 'fr', 'QWERTYUIOP ASDFGHJKLÑ ZXCVBNM')).toEqual([
    'ÉÈ',
    'QWERTYUIOP',
    'ASDFGHJKL',
    'ZXCVBNM',
  ])
  expect(keyboardOf('ΝΕΡΌ', 'el').join('')).toBe('ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΌΠΡΣΤΥΦΧΨΩ')
})

test('accents are spoken by name', () => {
  expect(spelledOut(t, 'ÉÇŁẞÜΌЙA')).toBe(
    'E acute, C cedilla, L with a stroke, sharp S, U with two dots, Ο acute, Й, A',
  )
})

describe('a word’s schedule', () => {
  const dueAfter = (...answers) => standingsOf(answers.map((one) => [0, ...one])).get(0)

  test('a word that was not known is due the next day, and a known one later each time', () => {
    expect(dueAfter(['found', '2026-03-01'])).toEqual({ known: false, due: '2026-03-02' })
    const once = dueAfter(['right', '2026-03-01'])
    const twice = dueAfter(['right', '2026-03-01'], ['right', once.due])
    const days = (from, to) => (Date.parse(to) - Date.parse(from)) / 86_400_000
    expect(days('2026-03-01', once.due)).toBeGreaterThan(1)
    expect(days(once.due, twice.due)).toBeGreaterThan(days('2026-03-01', once.due))
  })

  test('a word from version 1 is due, and then waits no longer than a new one', () => {
    expect(countDue(standingsOf([[0, 'right', UNDATED]]), '2026-03-01')).toBe(1)
    const now = ['right', '2026-03-01']
    expect(dueAfter(['right', UNDATED], now)).toEqual(dueAfter(now))
  })

  test('a date that goes back does no harm', () => {
    expect(dueAfter(['right', '2026-03-02'], ['shown', '2026-03-01']).known).toBe(false)
  })
})

describe('a list’s answers', () => {
  const entries = [{ written: 'la pomme de terre' }, { written: 'le chat' }]
  const list = { id: olderListId('Unit 1', 'fr'), language: 'fr', entries }
  const fact = (day, value) => ({
    date: `2026-03-0${day}`,
    value: { list: list.id, written: 'la pomme de terre', grade: 'right', ...value },
  })

  test('version 1’s count as right only if they took one guess', () => {
    const older = (guesses) => ({
      practice: [],
      oldPractice: [
        {
          date: '2026-03-01',
          value: { list: 'unit 1', attempts: [{ word: 'CHAT', guesses, grade: 'easy' }] },
        },
      ],
    })
    expect(answersIn(list, older(1))).toEqual([[1, 'right', UNDATED]])
    expect(answersToHandIn(list, older(2))).toEqual([[1, 'found', UNDATED]])
    expect(answersIn({ ...list, id: 'another' }, older(1))).toEqual([])
  })

  test.each([
    'pome de terre',
    'pommme de terre',
    'pomme de tere',
    'pommes de terre',
    'pomme terre',
  ])('the teacher reads %s with its spaces', (typed) => {
    const practice = [fact(1, { grade: 'found', first: typed.replaceAll(' ', '').toUpperCase() })]
    expect(answersToHandIn(list, { practice, oldPractice: [] })[0][3]).toBe(typed)
  })

  test('the teacher gets the very first and the latest, and none of the other direction', () => {
    const practice = [
      fact(1, { grade: 'found', first: 'POMMEDETAIRE' }),
      ...[2, 3, 4, 5, 6, 7].map((day) => fact(day)),
      fact(8, { reversed: true }),
    ]
    expect(answersToHandIn(list, { practice, oldPractice: [] })).toEqual([
      [0, 'found', '2026-03-01', 'pomme de taire'],
      ...[4, 5, 6, 7].map((day) => [0, 'right', `2026-03-0${day}`]),
    ])
  })
})

test('a hand-out of version 1 is handed in under the teacher’s name for it', () => {
  const list = { id: olderListId('Pets (2)', 'en'), language: 'en', entries: [] }
  const factsOf = (value) => ({ practice: [], oldPractice: [{ value }] })
  expect(handedOutAs(list, factsOf({ list: 'Pets (2)', handout: 'Pets' }))).toEqual({
    id: olderListId('Pets', 'en'),
    name: 'Pets',
  })
  expect(handedOutAs(list, factsOf({ list: 'Pets (2)' }))).toBeUndefined()
})
