import { basename, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import { nearMiss } from './near-miss'

/** Every flag, with what follows it, in the order of `--help`. */
export const FLAGS = {
  game: 'ID',
  secret: 'SECRET',
  code: 'CODE',
  daily: null,
  date: 'DATE',
  grade: 'N',
  rows: 'ROWS',
  train: null,
  easyPins: null,
  noEasyPins: null,
  words: 'NAME',
  practise: 'NAME',
  player: 'NAME',
  lang: 'LANG',
  speech: null,
  dataDir: 'DIR',
  exportCsv: 'FILE',
  importCsv: 'FILE',
  dateOrder: 'dmy|mdy',
  checkWords: 'FILE',
  importWords: 'FILE',
  listLang: 'TAG',
  column: 'C',
  meaningColumn: 'C',
  sheet: 'S',
  exportWords: 'FILE',
  printCode: null,
  solve: null,
  explain: null,
  json: null,
  solution: null,
  puzzles: 'N',
  level: 'N',
  technique: 'ID',
  seed: 'TEXT',
  printSheet: 'FILE',
  paper: 'a4|letter',
  output: 'FILE',
  help: null,
  version: null,
} as const

export type FlagName = keyof typeof FLAGS

/** Only the flags that were given are there. Paths are absolute. */
export type Flags = {
  [Name in Exclude<FlagName, 'dateOrder'>]?: (typeof FLAGS)[Name] extends null ? true : string
} & { dateOrder?: 'dmy' | 'mdy'; files?: string[] }

export const FLAG_NAMES = Object.keys(FLAGS) as FlagName[]

/** How a word file is read. */
const READING: FlagName[] = ['listLang', 'column', 'meaningColumn', 'sheet']

/** The flags that open no window, each with those it takes besides `--lang`, `--data-dir` and `--output`. */
const COMMANDS = {
  exportCsv: [],
  importCsv: ['dateOrder'],
  checkWords: READING,
  importWords: READING,
  exportWords: ['words'],
  printCode: ['game', 'secret', 'player', 'rows', 'easyPins', 'noEasyPins'],
  solve: ['game', 'secret', 'player', 'words'],
  explain: ['game', 'rows', 'json', 'solution', 'player'],
  printSheet: ['puzzles', 'game', 'grade', 'seed', 'words', 'paper'],
  puzzles: ['game', 'grade', 'level', 'technique', 'seed'],
} satisfies Partial<Record<FlagName, FlagName[]>>

export type Command = keyof typeof COMMANDS

/** Flags that contradict each other, mostly because each decides the secret by itself. */
const EXCLUDES: [FlagName, FlagName[]][] = [
  ['code', ['game', 'secret', 'daily', 'words', 'grade', 'rows', 'easyPins', 'noEasyPins']],
  [
    'practise',
    ['game', 'secret', 'code', 'daily', 'words', 'grade', 'rows', 'easyPins', 'noEasyPins'],
  ],
  ['daily', ['secret', 'words', 'grade', 'rows']],
  ['rows', ['secret', 'words', 'grade']],
  ['train', ['game', 'secret', 'code', 'daily', 'words', 'grade', 'rows']],
  ['grade', ['level', 'technique']],
  ['easyPins', ['noEasyPins']],
  ['puzzles', ['words']],
]

/** The first of each pair is refused without the second. */
const NEEDS: [FlagName, FlagName][] = [
  ['json', 'explain'],
  ['explain', 'game'],
  ['explain', 'rows'],
  ['exportWords', 'words'],
  ['paper', 'printSheet'],
  ['puzzles', 'game'],
  ['solution', 'explain'],
  ['level', 'puzzles'],
  ['technique', 'puzzles'],
]

/** Other programs' switches whose value may be the next argument, which is then no file. */
const FOREIGN = ['-r', '--name', '--class', '--display']

/** `dataDir` is typed as `--data-dir`. */
export function spelling(name: FlagName): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`
}

export function commandOf(flags: Flags): Command | undefined {
  return (Object.keys(COMMANDS) as Command[]).find((command) => command in flags)
}

/** Picks our flags out of a command line. `flags` has the sound ones even if `checked` has failed. */
export function parseFlags(args: string[]): { flags: Flags; checked: Reply<void> } {
  const names = new Map(FLAG_NAMES.map((name) => [spelling(name), name]))
  const spellings = [...names.keys()]
  names.set('-h', 'help')
  const values: Record<string, string | true> = {}
  let checked: Reply<void> = ok(undefined)
  const files: string[] = []
  let valueAt = -1
  // Not `parseArgs`: it would take `-game` for four switches, and `-check-words` for `-h`.
  for (const [index, arg] of args.entries()) {
    if (index === valueAt) continue
    const [typed = '', inline] = arg.split(/=(.*)/s)
    const name = names.get(typed)
    if (!name) {
      // Chromium's own switches pass through.
      const flag = nearMiss(typed, spellings)
      if (flag && checked.ok) checked = fail({ key: 'cli.mistyped', values: { typed, flag } })
      const next = args[index + 1] ?? ''
      if (!flag && /^[^-]/.test(arg)) files.push(pathOf(arg))
      else if ((flag || FOREIGN.includes(arg)) && !next.startsWith('-')) valueAt = index + 1
      continue
    }
    const value = valueOf(name, inline, args[index + 1])
    if (value.ok) values[name] = value.value
    else if (checked.ok) checked = value
    if (value.ok && FLAGS[name] && inline === undefined) valueAt = index + 1
  }
  const flags = { ...values, ...(files.length > 0 && { files }) } as Flags
  return { flags, checked: checked.ok ? checkCombination(flags) : checked }
}

/** A Linux desktop may name a file by its address. */
function pathOf(arg: string): string {
  return arg.startsWith('file:///') ? fileURLToPath(arg) : resolve(arg)
}

function valueOf(name: FlagName, inline?: string, next?: string): Reply<string | true> {
  const flag = spelling(name)
  const kind = FLAGS[name]
  if (kind === null) {
    return inline === undefined ? ok(true) : fail({ key: 'cli.takesNoValue', values: { flag } })
  }
  const value = inline ?? (next?.startsWith('--') ? undefined : next)
  if (!value?.trim()) return fail({ key: 'cli.needsValue', values: { flag, kind } })
  if (name === 'dateOrder' && value !== 'dmy' && value !== 'mdy') {
    return fail({ key: 'cli.dateOrder', values: { value } })
  }
  return ok(kind === 'FILE' || kind === 'DIR' ? resolve(value) : value)
}

function checkCombination(flags: Flags): Reply<void> {
  if (flags.dateOrder && !flags.importCsv) return fail({ key: 'cli.dateOrderAlone' })
  const choice = READING.find((name) => name in flags)
  if (choice && !flags.importWords && !flags.checkWords) {
    return fail({ key: 'cli.needsWordFile', values: { flag: spelling(choice) } })
  }
  const command = commandOf(flags)
  if (command && flags.files?.[0]) {
    const values = { first: spelling(command), second: basename(flags.files[0]) }
    return fail({ key: 'cli.clash', values })
  }
  const taken: FlagName[] = command
    ? [command, 'lang', 'dataDir', 'output', ...COMMANDS[command]]
    : []
  const rules: typeof EXCLUDES = command
    ? [[command, FLAG_NAMES.filter((name) => !taken.includes(name))], ...EXCLUDES]
    : EXCLUDES
  for (const [first, others] of rules) {
    const second = first in flags && others.find((name) => name in flags)
    if (!second) continue
    return fail({ key: 'cli.clash', values: { first: spelling(first), second: spelling(second) } })
  }
  const [alone, other] = NEEDS.find(([one, needed]) => one in flags && !(needed in flags)) ?? []
  if (alone && other) {
    return fail({ key: 'cli.needsFlag', values: { flag: spelling(alone), other: spelling(other) } })
  }
  if (flags.puzzles && !(flags.grade ?? flags.level ?? flags.technique)) {
    const values = { flag: '--puzzles', other: '--grade' }
    return fail(flags.printSheet ? { key: 'cli.needsFlag', values } : { key: 'cli.puzzlesAlone' })
  }
  if (flags.seed && !command) {
    return fail({ key: 'cli.needsFlag', values: { flag: '--seed', other: '--puzzles' } })
  }
  if (flags.date && !flags.daily) return fail({ key: 'cli.dateAlone' })
  return ok(undefined)
}
