import { expect, test } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'
import { explain } from '../../../../src/main/cli/explain'
import { parseFlags } from '../../../../src/main/cli/flags'
import { printPuzzles } from '../../../../src/main/cli/print-puzzles'
import { makeFolder } from '../storage/support'

const t = await loadTranslator('en')

async function run(line) {
  const { players } = await makeFolder().open()
  const loadWords = async () => ({ ok: true, value: ['THIS', 'THUS', 'WORD'] })
  const { flags, checked } = parseFlags(line.split(' '))
  const command = flags.explain ? explain : printPuzzles
  const reply = checked.ok
    ? await command(flags, { players, loadWords, translator: async () => t })
    : checked
  return reply.ok ? reply.value.split('\n') : t(reply.error.key, reply.error.values)
}

test('--explain prints the steps, then how many secrets are possible', async () => {
  expect(await run('--explain --game words-4 --rows word=0/0')).toEqual([
    'Row 1 has no pins at all. So W, O, R and D are not in the secret.',
    'There are 2 possible words.',
  ])
  const lines = await run('--explain --game colours-classic --rows 1122=1/0,1344=0/1,3526=1/2')
  expect(lines.at(-1)).toBe('There are 7 possible secrets.')
})

test('--json prints only steps, with rows and fields from 1', async () => {
  const lines = await run('--explain --json --game puzzle-lock --rows 123=0/0,456=0/1')
  expect(lines.slice(0, 2).map((line) => JSON.parse(line))).toEqual([
    {
      tier: 1,
      rows: [1],
      text: expect.stringMatching(/^Row 1/),
      facts: ['1', '2', '3'].map((symbol) => ({ symbol, min: 0, max: 0 })),
    },
    {
      tier: 1,
      rows: [2],
      text: expect.stringMatching(/^Row 2/),
      facts: ['4', '5', '6'].map((symbol, at) => ({ symbol, field: at + 1, is: false })),
    },
  ])
  expect(lines.filter((line) => !line.startsWith('{'))).toEqual([])
})

test('--puzzles prints different puzzles, and the same ones for the same seed', async () => {
  const made = (seed) => run(`--puzzles 12 --game puzzle-lock --grade 2 --seed ${seed}`)
  const lines = await made('4b')
  expect(new Set(lines).size).toBe(12)
  for (const line of lines) expect(line).toMatch(/^\d{3}=\d\/\d(,\d{3}=\d\/\d)+ \d{3}$/)
  expect(await made('4b')).toEqual(lines)
  expect(await made('4c')).not.toEqual(lines)
})

test.each([
  ['--explain --game colours-classic --rows 1122=0/0,3456=1/1,1111=1/0', 'rows 1 and 3 contradict'],
  ['--explain --game colours-classic --rows 1127=0/0', 'Row 1, “1127=0/0”, is not a guess'],
  ['--explain --game higher-lower-easy --rows 1=0/0', 'needs a game with pins'],
  ['--explain --game colours-classic', '--explain needs --rows'],
  ['--json', '--json needs --explain'],
  ['--puzzles 3 --game puzzle-lock', '--puzzles needs --grade'],
  ['--puzzles 3 --game words-4 --grade 1', 'puzzle-lock'],
  ['--puzzles 3 --game puzzle-lock --grade 5', '--grade'],
  ['--puzzles 0 --game puzzle-lock --grade 1', 'from 1 to'],
  ['--puzzles 1001 --game puzzle-lock --grade 1', 'from 1 to'],
])('%s is refused', async (line, cause) => {
  expect(await run(line)).toEqual(expect.stringContaining(cause))
})
