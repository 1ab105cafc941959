import { describe, expect, test } from 'vitest'
import { explainPins, scoreGuess } from '../../../../src/core/game/clue'
import { cycleBox } from '../../../../src/core/game/pencil'
import { seededRandom } from '../../../../src/core/game/random'
import { rulesOf } from '../../../../src/core/game/setup'
import { LESSON_OF } from '../../../../src/core/game/techniques'
import { checkMarks, makeDrill } from '../../../../src/core/lessons/drill'
import {
  LESSON_IDS,
  LESSONS,
  ruleOf,
  setupOfLesson,
  TAUGHT,
} from '../../../../src/core/lessons/lessons'
import { makeScene } from '../../../../src/core/lessons/scene'
import { beatsOf, boardLines } from '../../../../src/core/lessons/script'
import { marksVerdict, rowVerdict } from '../../../../src/core/lessons/verdicts'
import { obeys } from '../../../../src/core/reasoning/known'
import { climb, positionOf, rulesUpTo } from '../../../../src/core/reasoning/ladder'
import { factsOfNotes } from '../../../../src/core/reasoning/marks'
import { fittingSecrets } from '../../../../src/core/reasoning/rows'
import { solutionOf } from '../../../../src/core/reasoning/solution'
import { makeTranslator } from '../../../../src/core/text/translator'

const t = makeTranslator('en')
const SEEDS = [1, 2, 3, 4]
const scenesOf = (...kinds) =>
  Object.entries(LESSONS).flatMap(([id, tasks]) => {
    const rules = rulesOf(setupOfLesson(id))
    return tasks
      .filter(({ kind }) => kinds.includes(kind))
      .flatMap((task) => SEEDS.map((seed) => [rules, makeScene(rules, task, seededRandom(seed))]))
  })

/** As a player would: one press crosses out, and two tick. */
function press(notes, { is, ...box }) {
  const once = cycleBox(notes, box)
  return is ? cycleBox(once, box) : once
}

test('every rule of tiers 1 to 4 that reads plain pins is shown, and then practised', () => {
  const tasks = Object.values(LESSONS).flat()
  const ladder = rulesUpTo(4).filter(
    ({ tier, name }) => tier > 0 && !['ownPins', 'sumRows'].includes(name),
  )
  expect(Object.keys(TAUGHT)).toEqual(expect.arrayContaining(ladder.map(({ name }) => name)))
  for (const rule of Object.keys(TAUGHT)) {
    const kinds = tasks.filter((task) => task.rule === rule).map(({ kind }) => kind)
    expect(kinds.slice(0, 2), rule).toEqual(['show', 'mark'])
  }
})

test('a new board is read with its marks, but no row before its pins have been explained', () => {
  const [[pinRules, pins]] = scenesOf('showPins')
  expect(boardLines(t, pinRules, pins)).toEqual([])
  for (const [rules, scene] of scenesOf('mark')) {
    const lines = boardLines(t, rules, scene)
    expect(lines.filter((line) => line.startsWith('Row'))).toHaveLength(scene.rows.length)
    expect(lines.length > scene.rows.length).toBe(Object.keys(scene.notes).length > 0)
  }
})

describe('a drill', () => {
  test('starts from true marks, and is done with the last mark that it asks for', () => {
    for (const [rules, drill] of scenesOf('mark')) {
      const { rule, rows, asked, step } = drill
      const facts = [...factsOfNotes(rules, drill.notes), ...asked]
      const refuted = fittingSecrets(rules, rows).filter((code) =>
        facts.some((fact) => !obeys(code, fact)),
      )
      expect([step.rule, refuted]).toEqual([ruleOf(rule), []])
      let { notes } = drill
      for (const fact of asked) {
        expect(checkMarks(rules, drill, notes), rule).toEqual({ done: false })
        notes = press(notes, fact)
      }
      expect(checkMarks(rules, drill, notes), rule).toEqual({ done: true })
    }
  })

  test('takes a colour that is crossed out field by field, but no mark that is a guess', () => {
    const rules = rulesOf(setupOfLesson('oneRow'))
    const drill = makeDrill(rules, 'noPins', seededRandom(0))
    expect(drill.rows[0].guess).toBe('173')
    const notes = [...'173']
      .flatMap((symbol) => [0, 1, 2].map((field) => ({ symbol, field })))
      .reduce(press, {})
    expect(checkMarks(rules, drill, notes).done).toBe(true)
    const guessed = cycleBox(notes, { symbol: '2', times: 1 })
    expect(checkMarks(rules, drill, guessed).done).toBe(false)
    expect(marksVerdict(t, rules, drill, guessed)).toBe(
      'The rows do not prove this mark: Blue is not in the secret.',
    )
  })
})

test('a lesson’s puzzle has one answer, needs its rule, and nothing that is taught later', () => {
  const order = Object.keys(TAUGHT)
  for (const [rules, { rule, rows, secret }] of scenesOf('solve')) {
    const lesson = Object.values(LESSONS).find((tasks) =>
      tasks.some((task) => task.kind === 'solve' && task.rule === rule),
    )
    if (TAUGHT[rule].counts) continue
    const last = Math.max(...lesson.map((task) => order.indexOf(task.rule)))
    const taught = rulesUpTo(4).filter(
      ({ name, tier }) => tier === 0 || order.slice(0, last + 1).includes(name),
    )
    const before = taught.filter(
      ({ name, tier }) => name !== rule && (tier < 2 || order.indexOf(name) < order.indexOf(rule)),
    )
    const solves = (ladder) => climb(positionOf(rules, rows), ladder).known.isSolved
    expect(fittingSecrets(rules, rows)).toEqual([secret])
    expect([solves(taught), solves(before)], rule).toEqual([true, false])
  }
})

test('the row that a lesson offers as help is a right one', () => {
  for (const [rules, scene] of scenesOf('earn', 'guess')) {
    const [{ answer }] = beatsOf(t, rules, scene)
    expect(rowVerdict(t, rules, scene, 0, answer)).toEqual({ right: true })
    const wrong = scene.poor ?? scene.secret
    expect(rowVerdict(t, rules, scene, 0, wrong)).toHaveProperty('heldBack')
    if (scene.kind !== 'guess') continue
    const clues = scene.open.map((secret) => JSON.stringify(scoreGuess(secret, answer)))
    expect(new Set(clues).size).toBe(4)
  }
})

test('the examples of the first lesson earn the pins that its sentences name', () => {
  const [[, { rows }]] = scenesOf('showPins')
  expect(rows.map(({ clue }) => `${clue.black}/${clue.white}`).join(' ')).toBe(
    '1/0 0/1 1/0 1/1 1/0',
  )
})

test('the first lesson’s pins mostly do not line up with the fields that earned them', () => {
  const [[, { rows, secret }]] = scenesOf('showPins')
  const linedUp = rows.map(({ guess, clue }) => {
    const holes = [...Array(clue.black).fill('black'), ...Array(clue.white).fill('white')]
    return holes.some((pin, field) => explainPins(secret, guess)[field]?.pin === pin)
  })
  expect(linedUp).toEqual([false, false, true, false, false])

  const [[rules, task]] = scenesOf('earn')
  const [unused] = [...rules.alphabet].filter((symbol) => !task.secret.includes(symbol))
  const fromFirst = task.secret[0] + unused + unused
  expect(rowVerdict(t, rules, task, 0, fromFirst).missed).toContain('Now let field 3 earn it')
})

test('released lessons keep their numbers, and every technique has a lesson', () => {
  const released = 'pins oneRow lastOne needed taken missing compare add suppose guess'
  expect(LESSON_IDS.slice(0, 10).join(' ')).toBe(released)
  expect(LESSON_IDS).toEqual(expect.arrayContaining(Object.values(LESSON_OF)))
})

test('the lesson on repeats asks for a count, and its puzzle rests on one', () => {
  const scenes = scenesOf('mark', 'solve').filter(([, { rule }]) => TAUGHT[rule].counts)
  expect(scenes).toHaveLength(3 * SEEDS.length)
  for (const [rules, { kind, rule, asked, rows, notes }] of scenes) {
    if (kind === 'mark') expect(asked).toMatchObject([{ times: 2, is: rule === 'twice' }])
    else {
      const { steps } = solutionOf(rules, rows, factsOfNotes(rules, notes))
      expect(steps.map(({ technique }) => technique)).toContain('repeats')
    }
  }
})
