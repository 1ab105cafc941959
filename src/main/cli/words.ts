import { basename, dirname, sep } from 'node:path'
import type { Reply } from '../../core/api/verb'
import { ENTRY_LETTERS, entryKey, type ListEntry } from '../../core/words/entry'
import { fail, ok } from '../../core/basics/result'
import { languageName } from '../../core/text/languages'
import type { Translator } from '../../core/text/translator'
import { boardWordOf, byLength, listNameOf, type OwnList } from '../../core/words/own-list'
import { findingText, shown, titlesText, type Finding } from '../../core/words/sift'
import type { Table } from '../../core/words/source'
import { cannotWrite, realPathOf, writeAtomically } from '../disk/files'
import { exportedList } from '../lists/export'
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
  const reading = await readUsable(path, flags, context, old?.language)
  if (!reading.ok) return reading
  const { entries, words, skipped, language } = reading.value
  const saved = await saveList(folder, { name: asked, language, entries }, 'merge')
  if (!saved.ok) return saved
  const { name } = saved.value
  const meanings = entries.filter(({ meaning }) => meaning).length
  const practised = entries.filter(
    ({ written }) => !words.length || !boardWordOf(written, language),
  )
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
    ...(practised.length > 0
      ? [
          `  ${t(
            'import.cli.practised',
            sampleOf(
              practised.map(({ written }) => written),
              '; ',
            ),
          )}`,
        ]
      : []),
    ...(meanings > 0 ? [t('lists.withMeanings', { count: meanings })] : []),
    ...(old ? updateLines(old.entries.length, saved.value, entries, t) : []),
    t('lists.skipped', { count: skipped.length }),
    ...findingLines(skipped, t),
  ]
  return ok(lines.join('\n'))
}

export async function exportWords(flags: Flags, context: Context): Promise<Reply<string>> {
  const { exportWords: path = '', words: name = '' } = flags
  const found = await findList(context.listFiles, name)
  if (!found.ok) return found
  const [place, data] = await Promise.all([dirname(path), context.dataFolder].map(realPathOf))
  if (`${place}${sep}`.startsWith(`${data}${sep}`) && /\.jsonl?$/i.test(path)) {
    return fail({ key: 'stats.export.dataFile', values: { path } })
  }
  try {
    await writeAtomically(path, exportedList(found.value.list, path, context.country.separator))
  } catch (error) {
    return fail(cannotWrite(path, error))
  }
  return ok((await context.translator())('lists.exported', { file: path }))
}

function updateLines(had: number, list: OwnList, read: ListEntry[], t: Translator): string[] {
  const updated = t('lists.cli.updated', { added: list.entries.length - had })
  const inFile = new Set(read.map(({ written }) => entryKey(written)))
  const staying = list.entries
    .filter(({ written }) => !inFile.has(entryKey(written)))
    .map(({ written }) => boardWordOf(written, list.language) ?? written)
  return staying.length > 0 ? [updated, t('lists.cli.stay', sampleOf(staying))] : [updated]
}

function sampleOf(words: string[], between = ' '): { count: number; words: string } {
  const first = words.length > MAX_WORDS_SHOWN ? [...words.slice(0, MAX_WORDS_SHOWN), '…'] : words
  return { count: words.length, words: first.join(between) }
}

/** `stored` is the language of the list that the file is added to. */
async function readUsable(
  path: string,
  flags: Flags,
  context: Context,
  stored?: string,
): Promise<Reply<Reading>> {
  const t = await context.translator()
  // `pt-BR` is Portuguese too.
  const tag = flags.listLang?.toLowerCase().replace(/[-_].*/, '')
  if (
    tag !== undefined &&
    !(/^[a-z]{2,3}$/.test(tag) && languageName(tag, 'en').toLowerCase() !== tag)
  ) {
    return fail({ key: 'import.cli.listLang', values: { value: flags.listLang ?? '' } })
  }
  const file = await openListFile(path)
  if (!file.ok) return file
  const { players } = context
  const usual = players.settingsOf(players.current().id).wordLanguage ?? t.language
  const language = tag ?? flags.lang ?? stored ?? usual
  const chosen = !!tag || language === stored
  const reading = await readAsAsked(file.value, { language, chosen }, flags, context)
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
  const { sheets, sheet, source, warnings } = reading
  const { table, titles = [] } = source
  const meanings = table?.alternating ? 'none' : (table?.meanings ?? 'none')
  const values = { sheet: shown(sheets[sheet] ?? ''), known: numbered(sheets.entries()) }
  return [
    ...(sheets.length > 1 ? [t('lists.cli.sheet', values)] : []),
    ...(table ? [tableLine(table, t)] : []),
    ...(table?.doubt ? [t(`import.doubt.${table.doubt}`)] : []),
    ...(meanings === 'none' ? [] : [t('import.cli.meanings', { column: meanings + 1 })]),
    ...(titles.length > 0 ? [titlesText(titles.slice(0, MAX_FINDINGS), titles.length, t)] : []),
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
