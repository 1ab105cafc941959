import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import { languageName } from '../../core/text/languages'
import type { Translator } from '../../core/text/translator'
import { byLength, listNameOf, WORD_LENGTH } from '../../core/words/own-list'
import { findingText, type Finding } from '../../core/words/sift'
import type { Table } from '../../core/words/source'
import type { Flags } from '../cli/flags'
import type { Context } from '../context'
import { openListFile, readListFile, type Reading } from './read-file'
import { listsFolder, saveList } from './store'

const MAX_FINDINGS = 1000
const MAX_WORDS_SHOWN = 50

export async function checkWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { checkWords: path = '' } = flags
  const t = await context.translator()
  const reading = await readUsable(path, flags, context)
  if (!reading.ok) return reading
  const { words, skipped, untidy, source } = reading.value
  const file = basename(path)
  const faults = [...skipped, ...untidy]
  if (faults.length > 0) {
    const details = [...findingLines(faults, t), ...tableLines(source.table, t)].join('\n')
    return fail({ key: 'lists.cli.failed', values: { file, count: faults.length, details } })
  }
  const passed = t('lists.cli.passed', { file, count: words.length })
  return ok([passed, ...tableLines(source.table, t)].join('\n'))
}

export async function importWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { importWords: path = '' } = flags
  const t = await context.translator()
  const reading = await readUsable(path, flags, context)
  if (!reading.ok) return reading
  const { words, skipped, source, language } = reading.value
  const list = { name: listNameOf(basename(path)), language, words }
  const saved = await saveList(listsFolder(context.dataFolder), list, 'keep')
  if (!saved.ok) return saved
  const { name } = saved.value
  const lines = [
    t('lists.cli.imported', {
      name,
      count: words.length,
      language: languageName(language, t.language),
    }),
    ...tableLines(source.table, t),
    ...byLength(words).map((group) => {
      const shown = group.words.slice(0, MAX_WORDS_SHOWN)
      if (shown.length < group.words.length) shown.push('…')
      return `  ${t('lists.cli.kept', { length: group.length, count: group.words.length, words: shown.join(' ') })}`
    }),
    t('lists.skipped', { count: skipped.length }),
    ...findingLines(skipped, t),
  ]
  return ok(lines.join('\n'))
}

async function readUsable(path: string, flags: Flags, context: Context): Promise<Reply<Reading>> {
  const t = await context.translator()
  const file = await openListFile(path)
  if (!file.ok) return file
  const { players } = context
  const usual = flags.lang ?? players.settingsOf(players.current().id).wordLanguage ?? t.language
  const reading = readListFile(file.value, usual)
  if (!reading.ok || reading.value.words.length > 0) return reading
  const cause = t('lists.noWords', { file: file.value.fileName, ...WORD_LENGTH })
  const details = [cause, ...findingLines(reading.value.skipped, t)].join('\n')
  return fail({ key: 'lists.cli.refused', values: { details } })
}

function findingLines(findings: Finding[], t: Translator): string[] {
  const lines = findings.slice(0, MAX_FINDINGS).map((finding) => findingText(finding, t))
  const count = findings.length - lines.length
  if (count > 0) lines.push(t('lists.more', { count }))
  return lines.map((line) => `  ${line}`)
}

function tableLines(table: Table | undefined, t: Translator): string[] {
  if (!table) return []
  const { column, columns } = table
  if (column === 'all') return [t('lists.cli.allColumns')]
  const heading = columns.find(({ index }) => index === column)?.heading ?? ''
  const key = heading === '' ? 'lists.cli.column' : 'lists.cli.namedColumn'
  return [t(key, { column: column + 1, heading })]
}
