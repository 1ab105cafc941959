import { basename } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/result'
import { languageName } from '../../core/text/languages'
import type { Translator } from '../../core/text/translator'
import { byLength, listNameOf, missingFrom, WORD_LENGTH } from '../../core/words/own-list'
import { findingText, type Finding } from '../../core/words/sift'
import type { Table } from '../../core/words/source'
import type { Flags } from '../cli/flags'
import type { Context } from '../ipc/context'
import { openListFile, readListFile, type Reading } from './read-file'
import { findList, listsFolder, saveList } from './store'

const MAX_FINDINGS = 1000
const MAX_WORDS_SHOWN = 50

export async function checkWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { checkWords: path = '' } = flags
  const t = await context.translator()
  const reading = await readUsable(path, flags.lang, context)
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

/** A list that is there already gains the file's words and loses none, so a rerun is harmless. */
export async function importWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { importWords: path = '' } = flags
  const t = await context.translator()
  const [folder, asked] = [listsFolder(context.dataFolder), listNameOf(basename(path))]
  const found = await findList(folder, asked)
  const old = found.ok ? found.value.list : undefined
  const reading = await readUsable(path, flags.lang ?? old?.language, context)
  if (!reading.ok) return reading
  const { words, skipped, source, language } = reading.value
  const saved = await saveList(folder, { name: asked, language, words }, 'merge')
  if (!saved.ok) return saved
  const { name } = saved.value
  const lines = [
    t('lists.cli.imported', {
      name,
      count: words.length,
      language: languageName(language, t.language),
    }),
    ...tableLines(source.table, t),
    ...byLength(words).map(
      (group) => `  ${t('lists.cli.kept', { length: group.length, ...sampleOf(group.words) })}`,
    ),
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
  const shown = words.length > MAX_WORDS_SHOWN ? [...words.slice(0, MAX_WORDS_SHOWN), '…'] : words
  return { count: words.length, words: shown.join(' ') }
}

async function readUsable(
  path: string,
  language: string | undefined,
  context: Context,
): Promise<Reply<Reading>> {
  const t = await context.translator()
  const file = await openListFile(path)
  if (!file.ok) return file
  const { players } = context
  const usual = language ?? players.settingsOf(players.current().id).wordLanguage ?? t.language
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
