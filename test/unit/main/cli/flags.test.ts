import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { loadTranslator } from '../../../../src/core/text/languages'
import { commandOf, FLAG_NAMES, parseFlags, spelling } from '../../../../src/main/cli/flags'
import { helpText } from '../../../../src/main/cli/help'

const t = await loadTranslator('en')

test('a value follows after a space or an equals sign, among Chromium’s switches', () => {
  const line = '--no-sandbox --game words-5 --secret=a=b --inspect=0 --speech --data-dir here'
  expect(parseFlags(line.split(' '))).toEqual({
    flags: { game: 'words-5', secret: 'a=b', speech: true, dataDir: resolve('here') },
    checked: { ok: true },
  })
})

test.each(['-h', '-Bo-', '- x', '=', '--odd'])('%s can be a name', (player) => {
  const args = player.startsWith('--') ? [`--player=${player}`] : ['--player', player]
  expect(parseFlags(args).flags).toEqual({ player })
})

test('a command is told from the flags that open a window', () => {
  expect(commandOf(parseFlags(['--solve', '--game', 'words-3']).flags)).toBe('solve')
  expect(commandOf(parseFlags(['--game', 'words-3']).flags)).toBeUndefined()
})

test.each([
  ['--game', '--game needs a value: --game ID'],
  ['--game=', '--game needs a value: --game ID'],
  ['--export-csv --lang en', '--export-csv needs a value: --export-csv FILE'],
  ['--daily=yes', '--daily takes no value.'],
  ['--import-csv a --date-order ymd', '--date-order must be dmy or mdy, not “ymd”.'],
  ['--date-order dmy', '--date-order only goes with --import-csv.'],
  ['--export-csv a --import-csv b', '--export-csv cannot be combined with --import-csv.'],
  ['--export-csv a --player Ann', '--export-csv cannot be combined with --player.'],
  ['--date 2026-03-01', '--date only goes with --daily.'],
  ['--rows 1=1/0 --grade 1', '--rows cannot be combined with --grade.'],
  [
    '--print-code --easy-pins --no-easy-pins',
    '--easy-pins cannot be combined with --no-easy-pins.',
  ],
  ['--solve --daily', '--solve cannot be combined with --daily.'],
  ['--code X --game words-3', '--code cannot be combined with --game.'],
  ['--secret THIS --daily', '--daily cannot be combined with --secret.'],
])('%s is refused', (line, cause) => {
  const { checked } = parseFlags(line.split(' '))
  expect(checked.ok || t(checked.error.key, checked.error.values)).toBe(cause)
})

test.each([
  ['--exprot-csv', '--export-csv'],
  ['--export', '--export-csv'],
  ['--import_csv', '--import-csv'],
  ['--improt-cvs', '--import-csv'],
  ['--gmae', '--game'],
  ['-game', '--game'],
  ['—game', '--game'],
  ['--Secret', '--secret'],
  ['--dataDir', '--data-dir'],
  ['--word', '--words'],
  ['--language', '--lang'],
  ['-check-words', '--check-words'],
])('%s is taken for a mistyped %s', (typed, flag) => {
  for (const args of [[typed, 'x'], [`${typed}=x`]]) {
    const { flags, checked } = parseFlags(args)
    expect(flags).toEqual({})
    expect(checked.ok || t(checked.error.key, checked.error.values)).toBe(
      `There is no flag ${typed}. Did you mean ${flag}?`,
    )
  }
})

test('other programs’ switches, and values, are no mistyped flags', () => {
  const line = `-r x -- --no-sandbox --user-data-dir=x --data-path=x --disk-cache-dir=x --v=1
    --log-level=0 --log-file=x --name=x --class=x --screen=0 --display=:0 --inspect=0 --headless
    --print-to-pdf --remote-debugging-port=0 --ozone-platform=x11 -psn_0_1 --player -game`
  expect(parseFlags(line.split(/\s+/))).toEqual({
    flags: { player: '-game' },
    checked: { ok: true },
  })
})

test('what is no flag is a file to open, which no command takes', () => {
  const line = ['--player', 'Ann', 'Unit 3.pinwise', '--class', 'x', pathToFileURL('é b.csv').href]
  expect(parseFlags(line).flags.files).toEqual([resolve('Unit 3.pinwise'), resolve('é b.csv')])
  const { error } = parseFlags(['--solve', 'pets.txt']).checked
  expect(t(error.key, error.values)).toBe('--solve cannot be combined with pets.txt.')
})

test('the help names every flag, within 80 columns', async () => {
  const help = await helpText('en')
  for (const name of FLAG_NAMES) expect(help).toContain(`\n  ${spelling(name)} `)
  expect(help.split('\n').filter((line) => line.length > 80)).toEqual([])
})
