import { app } from 'electron'
import { join } from 'node:path'
import type { SheetContent } from '../../core/api/sheets'
import type { Reply } from '../../core/api/verb'
import { PAPERS, type Paper } from '../../core/country'
import { fail, ok } from '../../core/basics/result'
import { MAX_TASKS } from '../../core/sheets/sheet'
import { loadTranslator } from '../../core/text/languages'
import { windowlessContext } from '../ipc/make-context'
import { makeSheet, type Sheet } from '../sheets/content'
import { layOut, toPdf } from '../sheets/paper'
import { cannotWrite, writeAtomically } from '../disk/files'
import { findFolders } from '../storage/folders'
import { hasDisplay } from '../window/display'
import { harden } from '../window/hardening'
import type { Flags } from './flags'
import { exitWith, exitWithError } from './output'
import { puzzleOrder, randomOf } from './print-puzzles'

/** `--print-sheet`: checks all that can be wrong, then leaves the page to be printed once Electron is ready. */
export async function startPrinting(flags: Flags, language: string): Promise<Reply<void>> {
  const { printSheet: file = '', paper: value } = flags
  const paper = PAPERS.find((name) => name.toLowerCase() === value?.toLowerCase())
  if (value && !paper) return fail({ key: 'cli.paper', values: { value } })
  const content = contentOf(flags)
  if (!content.ok) return content
  const folders = findFolders(flags.dataDir)
  if (!folders.ok) return folders
  const context = await windowlessContext(folders.value, language)
  const sheet = await makeSheet(content.value, context, randomOf(flags))
  if (!sheet.ok) return sheet
  if (!hasDisplay()) return fail({ key: 'cli.sheetNeedsDisplay' })

  // An open window holds the usual one.
  app.setPath('sessionData', join(folders.value.local, 'printing'))
  // Without a listener, Electron quits as soon as the hidden page is closed.
  app.on('window-all-closed', () => {})
  app
    .whenReady()
    .then(async () =>
      exitWith(await save(sheet.value, file, language, paper ?? context.country.paper), language),
    )
    .catch((error: unknown) => exitWithError(error, language))
  return ok(undefined)
}

function contentOf(flags: Flags): Reply<SheetContent> {
  if (flags.words) return ok({ list: flags.words })
  if (!flags.puzzles) return fail({ key: 'cli.sheetAlone' })
  const order = puzzleOrder(flags, MAX_TASKS)
  if (!order.ok) return order
  const { game, grade, count } = order.value
  return ok({ game: game.id, grades: Array<number>(count).fill(grade!) })
}

async function save(
  { page, tasks }: Sheet,
  file: string,
  language: string,
  paper: Paper,
): Promise<Reply<string>> {
  harden()
  const pdf = await toPdf(await layOut(page, paper, true), paper)
  try {
    await writeAtomically(file, pdf)
  } catch (error) {
    return fail(cannotWrite(file, error))
  }
  return ok((await loadTranslator(language))('cli.sheetSaved', { file, tasks }))
}
