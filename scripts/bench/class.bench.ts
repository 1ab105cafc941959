// How long a class's results take to open: from dropping the pupils' files to the painted table.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { seededRandom } from '../../src/core/game/random'
import { makeHome, startApp } from '../setup/drive'
import { root } from '../setup/paths'
import { median, report } from './report'

const [PUPILS, WORDS] = [35, 200]
const RUNS = 5
const OPEN_MS = 1000

/** Every pupil has finished. One word in ten was missed at first, and one in five was hard. */
function makeClass(): string[] {
  const shipped = JSON.parse(readFileSync(join(root, 'wordlists/fr/secrets.json'), 'utf8'))
  const words = (shipped.words as string[]).filter((_, index) => index % 7 === 0).slice(0, WORDS)
  const details = Object.fromEntries(
    words.map((word) => [word, { written: word.toLowerCase(), meaning: `meaning of ${word}` }]),
  )
  const draw = seededRandom(1)
  const attemptsAt = (word: string): object[] => [
    ...(draw(10) === 0 ? [{ word, guesses: 3, grade: 'missed' } as const] : []),
    { word, guesses: 2, grade: draw(5) === 0 ? 'hard' : 'easy' },
  ]
  return Array.from({ length: PUPILS }, (_, index) =>
    JSON.stringify({
      ...{ format: 2, kind: 'results', name: 'Year 7', language: 'fr', words, details },
      pupil: { id: `p${index}`, name: `Pupil ${index + 1}` },
      saved: '2026-03-10T09:00:00.000Z',
      attempts: words.flatMap(attemptsAt),
    }),
  )
}

const dropping = (files: string[]): string => `(async () => {
  const dataTransfer = new DataTransfer()
  for (const [index, text] of ${JSON.stringify(files)}.entries()) {
    dataTransfer.items.add(new File([text], index + '.pinwise'))
  }
  const began = performance.now()
  const painted = (cells) => new Promise((done) => {
    const look = () =>
      document.querySelectorAll('tbody td').length >= cells
        ? setTimeout(() => done(performance.now() - began))
        : requestAnimationFrame(look)
    requestAnimationFrame(look)
  })
  dispatchEvent(new DragEvent('drop', { dataTransfer }))
  return { first: await painted(1), whole: await painted(${WORDS * (PUPILS + 1)}) }
})()`

interface Opening {
  /** Until the rows in view are painted, and until the last is laid out too. */
  first: number
  whole: number
  /** Of all processes until then, which changes less on a busy machine. */
  cpu: number
}

/** In a new window, which has loaded none of the class's code yet. */
async function open(home: string, files: string[]): Promise<Opening> {
  const { app, page } = await startApp(home, { args: ['--game', 'words-4'] })
  const cpu = (): Promise<number> =>
    app.evaluate(({ app }) =>
      app.getAppMetrics().reduce((sum, { cpu }) => sum + (cpu.cumulativeCPUUsage ?? 0) * 1000, 0),
    )
  try {
    await page.locator('input[data-home]').waitFor()
    const before = await cpu()
    const times = await page.evaluate<Omit<Opening, 'cpu'>>(dropping(files))
    return { ...times, cpu: (await cpu()) - before }
  } finally {
    await app.close()
  }
}

const home = makeHome()
try {
  const files = makeClass()
  const runs: Opening[] = []
  while (runs.length < RUNS) runs.push(await open(home, files))
  const ms = (part: keyof Opening): number => Math.round(median(runs.map((run) => run[part])))
  report(
    `${PUPILS} pupils with ${WORDS} words open in ${ms('first')} ms (at most ${OPEN_MS} ms); the rows out of view follow by ${ms('whole')} ms, for ${ms('cpu')} ms of processor time in all`,
    ms('first') <= OPEN_MS,
  )
} finally {
  rmSync(home, { recursive: true, force: true })
}
