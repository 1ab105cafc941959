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
      technique: 'one-row',
      rows: [1],
      text: expect.stringMatching(/^Row 1/),
      facts: ['1', '2', '3'].map((symbol) => ({ symbol, min: 0, max: 0 })),
    },
    {
      tier: 1,
      technique: 'one-row',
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

test.each(['--level 6 --technique repeats', '--technique compare', '--technique no-white'])(
  '--puzzles %s gives puzzles whose --solution has that technique',
  async (flags) => {
    for (const line of await run(`--puzzles 2 --game puzzle-colours --seed 1 ${flags}`)) {
      const [rows, secret] = line.split(' ')
      const lines = await run(`--explain --solution --json --game puzzle-colours --rows ${rows}`)
      const steps = lines.map((step) => JSON.parse(step))
      expect(steps.map(({ technique }) => technique)).toContain(flags.split(' ').at(-1))
      const placed = steps.flatMap(({ facts }) => facts).filter(({ is }) => is)
      placed.sort((one, other) => one.field - other.field)
      expect(placed.map(({ symbol }) => symbol).join('')).toBe(secret)
    }
  },
)

test.each([
  ['--puzzles 1 --game puzzle-colours --level 20', 'from 4 to 16 for puzzle-colours'],
  ['--puzzles 1 --game puzzle-colours --level 4 --technique suppose', 'from 11 to 16'],
  ['--puzzles 1 --game puzzle-lock --technique repeats', 'none-to-spare, no-white'],
  ['--puzzles 1 --game puzzle-lock --level 5 --grade 2', '--level'],
  ['--level 5', '--level needs --puzzles'],
  ['--explain --solution --game puzzle-lock --rows 123=0/0', 'leave several'],
  ['--explain --solution --game words-5 --rows CRANE=0/0', 'does not use the word list'],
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
