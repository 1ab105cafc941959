import { expect, test } from 'vitest'
import { classTables, hardestWords, pupilTotals } from '../../../../src/core/class/class-table'
import { UNDATED } from '../../../../src/core/class/files'
import { marksOf } from '../../../../src/core/class/marks'
import { pupilCells, wordCells } from '../../../../src/core/class/table-text'
import { loadTranslator } from '../../../../src/core/text/languages'

const t = await loadTranslator('en')
const WEEK_1 = ['l’élève', 'la pêche', 'le péché']

/** For each word its sittings, oldest first: `+` is right, `-` is shown, and all else a misspelling. */
function file(name: string, sittings: string[], more: Record<string, unknown> = {}) {
  const { words = WEEK_1, pupilId = name, day = 1, ...rest } = more
  const answers = sittings.flatMap((all, entry) =>
    (all.match(/\S+/g) ?? []).map((one) =>
      one === '+' || one === '-'
        ? [entry, one === '+' ? 'right' : 'shown', '2026-03-01']
        : [entry, 'found', '2026-03-01', one],
    ),
  )
  const head = { id: 'w1', name: 'Week 1', language: 'fr', saved: `2026-03-0${day}T09:00:00Z` }
  const entries = words.map((written) => ({ written }))
  return marksOf({ ...head, entries, pupil: { id: pupilId, name }, answers, ...rest }, 'a.pinwise')
}

const namesIn = (...files) => classTables(files, 'en')[0].pupils.map(({ name }) => name)

test('the table says who had a word right first time, and how the others spelled it', () => {
  const [table] = classTables(
    [
      file('Cem', ['eleve', '+ pèche']),
      file('Ben', ['eleve +', 'peche', '-']),
      file('Ada', ['élevé', '+', '+']),
    ],
    'en',
  )
  expect(wordCells(table, t).map((row) => row.join('|'))).toEqual([
    'Word|Meaning|Played by|Hard for|Ada|Ben|Cem|Commonest misspellings',
    '||||finished|finished|2 of 3|',
    'l’élève||3|3|found with help; wrote élevé|found with help; wrote eleve; learnt since|found with help; wrote eleve|eleve (2), élevé',
    'le péché||2|1|right first time|had to be shown||',
    'la pêche||3|1|right first time|found with help; wrote peche|right first time; wrong since; wrote pèche|peche, pèche',
    'Right first time||||2|0|1|',
  ])
  expect(hardestWords(table).map(({ written }) => written)).toEqual([
    'l’élève',
    'le péché',
    'la pêche',
  ])
})

test('a pupil’s later file takes the place of the earlier, in whatever order they are opened', () => {
  const files = [file('Kim', ['+', 'peche +'], { day: 2 }), file('Kim', ['+'])]
  expect(classTables(files, 'en')[0].pupils).toMatchObject([{ done: 2, right: 1, known: 2 }])
})

test('two Kims are two columns, even if a copied folder or version 1 gave them one id', () => {
  const two = ['Kim', 'Kim (2)']
  expect(namesIn(file('Kim', ['+']), file('Kim', ['+'], { pupilId: 'other' }))).toEqual(two)
  expect(namesIn(file('Kim', ['+']), file('Kim', ['-'], { day: 2 }))).toEqual(two)
  expect(namesIn(file('Kim', ['+', '+']), file('Kim', ['+'], { day: 2 }))).toEqual(two)
})

test('answers from version 1 are marked, also once they are part of a newer file', () => {
  const answers = [[0, 'shown', UNDATED]]
  const older = file('Kim', [], { older: true, answers })
  const both = [...answers, [1, 'shown', '2026-03-02']]
  const newer = file('Kim', [], { pupilId: 'random', day: 2, answers: both })
  const [table] = classTables([older, newer], 'en')
  expect(table.pupils).toMatchObject([{ older: true, done: 2 }])
  expect(
    wordCells(table, t)
      .slice(2, 4)
      .map((row) => row[4]),
  ).toEqual(['had to be shown; first answer not known', 'had to be shown'])
})

test('a list that was changed between two files keeps the words of both', () => {
  const later = file('Kim', ['+', '+'], { words: ['le thé', 'l’élève'], day: 2 })
  const [{ pupils, words }] = classTables([file('Kim', ['+', '-']), later], 'en')
  expect(pupils).toMatchObject([{ total: 3, done: 3, right: 2 }])
  expect(words[0]).toMatchObject({ written: 'la pêche', played: 1, right: 0 })
})

test('totals run over the weeks, the weakest pupil first, and a namesake keeps her number', () => {
  const week2 = { id: 'w2', name: 'Week 2', words: ['le thé', 'le café'], day: 8 }
  const tables = classTables(
    [
      file('Kim', ['te', '-'], { ...week2, pupilId: 'b' }),
      file('Kim', ['+', '+', '+'], { pupilId: 'a' }),
      file('Kim', ['+', 'peche +'], { pupilId: 'b' }),
    ],
    'en',
  )
  expect(tables[1].pupils[0].name).toBe('Kim (2)')
  expect(pupilTotals(tables)).toHaveLength(2)
  expect(pupilCells(tables, t).map((row) => row.join('|'))).toEqual([
    'Pupil|Words set|Words done|Right first time|Known now|Week 1|Week 2',
    'Kim (2)|5|4|1|2|1 of 2|0 of 2',
    'Kim|3|3|3|3|3 of 3|',
  ])
})
