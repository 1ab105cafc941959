import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, runCli, test } from './support/app'

async function solve(home: string, ...args: string[]) {
  const { code, stdout } = await runCli(['--solve', ...args], { dataDir: join(home, 'data') })
  expect(code).toBe(0)
  const lines = stdout.trim().split(/\r?\n/)
  return { summary: lines.pop(), plays: lines.map((line) => line.split(' ')) }
}

test('plays every secret, and one secret in the same way', async ({ home }) => {
  const { plays, summary } = await solve(home, '--game', 'colours-classic')
  expect(new Set(plays.map((play) => play.at(-1))).size).toBe(1296)
  expect(plays.flat()).toHaveLength(5625)
  expect(summary).toBe('Secrets: 1296. Guesses: 5625 in total, 4.340 on average, 6 at worst.')
  const one = await solve(home, '--game', 'colours-classic', '--secret', '3632')
  expect(one.plays).toEqual(plays.filter((play) => play.at(-1) === '3632'))
})

test('plays words on no list, numbers and the levels of a campaign', async ({ home }) => {
  for (const [game, secrets] of [
    ['words-5', 'HOUSE,QXZZJ'],
    ['words-12', 'HIPPOPOTAMUS'],
    ['higher-lower-hard', '1000'],
    ['campaign-expert', '10,987,0123,45678,135790'],
    ['custom', '6611'],
  ] as const) {
    const { plays } = await solve(home, '--game', game, '--secret', secrets)
    expect(plays.map((play) => play.at(-1)).join()).toBe(secrets)
  }
})

test("plays a player's own list", async ({ home }) => {
  const file = join(home, 'pets.txt')
  writeFileSync(file, 'newt\nfish\ntoad\nhamster\ncat\n')
  await runCli(['--import-words', file], { dataDir: join(home, 'data') })
  const { plays } = await solve(home, '--words', 'pets', '--game', 'words-4')
  expect(plays.map((play) => play.at(-1))).toEqual(['FISH', 'NEWT', 'TOAD'])
})

test('refuses a secret that breaks the rule', async ({ home }) => {
  const args = ['--solve', '--game', 'bulls-classic', '--secret', '0123']
  const { code, stdout, stderr } = await runCli(args, { dataDir: join(home, 'data') })
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' })
  expect(stderr).toContain('0123')
})
