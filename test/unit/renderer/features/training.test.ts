import { afterEach, expect, test, vi } from 'vitest'
import { ok } from '../../../../src/core/basics/result'
import { stampOf } from '../../../../src/core/basics/stamp'
import { LESSON_OF } from '../../../../src/core/game/techniques'
import { QUESTIONS } from '../../../../src/core/questions'
import { Trainer } from '../../../../src/renderer/features/train/trainer.svelte'
import { sitDown } from '../game/support'

afterEach(() => vi.useRealTimers())

/** The trainer at a table, with seeded puzzles. A lesson is finished as soon as it is opened. */
async function sitDownToTrain() {
  vi.useFakeTimers({ toFake: ['Date'] })
  const { game, table, session, clock, disk, guess } = await sitDown()
  const setClock = (date) => (clock.set(date), vi.setSystemTime(date))
  const aMinuteLater = () => setClock(new Date(Date.now() + 60_000))
  setClock(clock.now())

  const lessons = new Map()
  let seed = 0
  let opened
  const solver = {
    ask: async (name, input) =>
      QUESTIONS[name](input.seed === undefined ? input : { ...input, seed: ++seed }),
    cancel() {},
  }
  const api = {
    trainingRounds: async () => ok(disk.records),
    facts: async () => ({ lesson: [...lessons.values()] }),
    settle: async ({ id, settled }) =>
      lessons.has(id) || lessons.set(id, { ...stampOf(new Date()), value: settled.lesson }),
  }
  const commands = { run: (_, request) => void (opened ??= request) }
  const app = { api, commands, game, table, session, t: session.t, dialogs: { closeAll() {} } }
  const trainer = new Trainer(app, solver, solver)

  /** Takes the next step. `misses` names which of a puzzle's techniques needs a hint, if any. */
  async function step(misses) {
    opened = undefined
    aMinuteLater()
    await trainer.train()
    if (opened) {
      const { id, then } = opened
      await api.settle({ id, settled: { lesson: { id } } })
      await then()
      return { lesson: id }
    }
    const { mode, round } = table.play
    const note = table.remark?.text
    const missed = misses(mode.rating.needs)
    if (missed) game.hint(missed)
    guess(round.secret)
    await game.flush()
    return { ...mode, note, missed, said: (await trainer.finish(table.play)).join(' ') }
  }

  /** The steps up to a day's natural end. Then it is the next day. */
  async function day(misses) {
    const steps = []
    while (!steps.at(-1)?.endsDay && steps.length < 10) steps.push(await step(misses))
    setClock(new Date(Date.now() + 86_400_000))
    return steps
  }
  return { day }
}

test('a beginner who is stuck is taught again, tries out each lesson, and each day ends', async () => {
  const { day } = await sitDownToTrain()
  let stuckFor = 4
  const misses = (needs) => needs.includes('who-earned') && stuckFor-- > 0 && 'who-earned'
  const days = []
  while (days.length < 5) days.push(await day(misses))

  for (const steps of days) {
    expect(steps.length).toBeGreaterThanOrEqual(5)
    expect(steps.length).toBeLessThanOrEqual(7)
    expect(steps.at(-1).said).toContain('That is enough for today')
  }
  const steps = days.flat()
  expect(steps.flatMap(({ lesson }) => lesson ?? []).slice(0, 7)).toEqual([
    'pins',
    'oneRow',
    'lastOne',
    'needed',
    'needed',
    'taken',
    'repeats',
  ])
  const again = steps.findLastIndex(({ lesson }) => lesson === 'needed')
  expect(steps.slice(0, again).filter(({ missed }) => missed)).toHaveLength(3)
  for (const [at, { lesson }] of steps.entries()) {
    if (lesson && at >= 2) expect(LESSON_OF[steps[at + 1].aim]).toBe(lesson)
  }
  expect(steps.filter(({ note }) => note?.includes('in disguise')).length).toBeGreaterThan(1)
})
