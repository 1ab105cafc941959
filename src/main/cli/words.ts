import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { ENTRY_LETTERS } from '../../core/words/entry'
import { fail, ok } from '../../core/basics/result'
import { languageName } from '../../core/text/languages'
import type { Translator } from '../../core/text/translator'
import { byLength, listNameOf, missingFrom } from '../../core/words/own-list'
import { findingText, shown, type Finding } from '../../core/words/sift'
import type { Table } from '../../core/words/source'
import type { Flags } from './flags'
import type { Context } from '../ipc/context'
import { numbered, readAsAsked } from './words-choice'
import { openListFile } from '../lists/open-file'
import type { Reading } from '../lists/read-file'
import { findList, saveList } from '../lists/store'

const MAX_FINDINGS = 1000
const MAX_WORDS_SHOWN = 50

export async function checkWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { checkWords: path = '' } = flags
  const t = await context.translator()
  const reading = await readUsable(path, flags, context)
  if (!reading.ok) return reading
  const { entries, skipped, untidy } = reading.value
  const file = basename(path)
  const faults = [...skipped, ...untidy]
  if (faults.length > 0) {
    const details = [...findingLines(faults, t), ...readingLines(reading.value, t)].join('\n')
    return fail({ key: 'lists.cli.failed', values: { file, count: faults.length, details } })
  }
  const passed = t('lists.cli.passed', { file, count: entries.length })
  return ok([passed, ...readingLines(reading.value, t)].join('\n'))
}

/** A list that is there already gains the file's words and loses none, so a rerun is harmless. */
export async function importWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { importWords: path = '' } = flags
  const t = await context.translator()
  const [folder, asked] = [context.listFiles, listNameOf(basename(path))]
  const found = await findList(folder, asked)
  const old = found.ok ? found.value.list : undefined
  const reading = await readUsable(path, { ...flags, lang: flags.lang ?? old?.language }, context)
  if (!reading.ok) return reading
  const { entries, words, skipped, language } = reading.value
  const saved = await saveList(folder, { name: asked, language, entries }, 'merge')
  if (!saved.ok) return saved
  const { name } = saved.value
  const meanings = entries.filter(({ meaning }) => meaning).length
  const lines = [
    t('lists.cli.imported', {
      name,
      count: entries.length,
      language: languageName(language, t.language),
    }),
    ...readingLines(reading.value, t),
    ...byLength(words).map(
      (group) => `  ${t('lists.cli.kept', { length: group.length, ...sampleOf(group.words) })}`,
    ),
    ...(meanings > 0 ? [t('lists.withMeanings', { count: meanings })] : []),
    ...(old ? updateLines(old.words, words, t) : []),
    t('lists.skipped', { count: skipped.length }),
    ...findingLines(skipped, t),
  ]
  return ok(lines.join('\n'))
}

function updateLines(old: string[], words: string[], t: Translator): string[] {
  const updated = t('lists.cli.updated', { added: missingFrom(old, words).length })
  const staying = missingFrom(words, old)
  return staying.length > 0 ? [updated, t('lists.cli.stay', sampleOf(staying))] : [updated]
}

function sampleOf(words: string[]): { count: number; words: string } {
  const first = words.length > MAX_WORDS_SHOWN ? [...words.slice(0, MAX_WORDS_SHOWN), '…'] : words
  return { count: words.length, words: first.join(' ') }
}

async function readUsable(path: string, flags: Flags, context: Context): Promise<Reply<Reading>> {
  const t = await context.translator()
  const file = await openListFile(path)
  if (!file.ok) return file
  const { players } = context
  const usual = flags.lang ?? players.settingsOf(players.current().id).wordLanguage ?? t.language
  const reading = await readAsAsked(file.value, usual, flags, context)
  if (!reading.ok || reading.value.entries.length > 0) return reading
  const cause = t('lists.noWords', { file: file.value.fileName, ...ENTRY_LETTERS })
  const details = [
    cause,
    ...findingLines(reading.value.skipped, t),
    ...readingLines(reading.value, t),
  ].join('\n')
  return fail({ key: 'lists.cli.refused', values: { details } })
}

function findingLines(findings: Finding[], t: Translator): string[] {
  const lines = findings.slice(0, MAX_FINDINGS).map((finding) => findingText(finding, t))
  const count = findings.length - lines.length
  if (count > 0) lines.push(t('lists.more', { count }))
  return lines.map((line) => `  ${line}`)
}

/** What was taken from where, and what looks wrong. */
function readingLines(reading: Reading, t: Translator): string[] {
  const { sheets, sheet, source, titles, warnings } = reading
  const values = { sheet: shown(sheets[sheet] ?? ''), known: numbered(sheets.entries()) }
  return [
    ...(sheets.length > 1 ? [t('lists.cli.sheet', values)] : []),
    ...(source.table ? [tableLine(source.table, t)] : []),
    ...(titles.length > 0 ? [t('lists.titles', { titles: titles.join('; ') })] : []),
    ...warnings.map(({ key, values }) => t(key, values)),
  ]
}

function tableLine({ column, columns, alternating }: Table, t: Translator): string {
  if (column === 'all') return t('lists.cli.allColumns')
  if (alternating) return t('lists.cli.alternating')
  const heading = columns.find(({ index }) => index === column)?.heading ?? ''
  const key = heading === '' ? 'lists.cli.column' : 'lists.cli.namedColumn'
  return t(key, { column: column + 1, heading })
}
