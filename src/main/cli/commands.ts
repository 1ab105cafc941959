import type { Reply } from '../../core/api/verb'
import { fail, ok } from '../../core/basics/result'
import type { Message } from '../../core/text/translator'
import type { Context } from '../ipc/context'
import { findFolders } from '../storage/folders'
import { lockForCommand } from '../storage/lock'
import { windowlessContext } from '../ipc/make-context'
import type { Command, Flags } from './flags'

/** A worksheet needs Electron to be ready: see print-sheet.ts. */
type Plain = Exclude<Command, 'printSheet'>
type Run = (flags: Flags, context: Context) => Promise<Reply<string>>

const COMMANDS: Record<Plain, { writes: boolean; load: () => Promise<Run> }> = {
  exportCsv: { writes: false, load: async () => (await import('./statistics')).exportCsv },
  importCsv: { writes: true, load: async () => (await import('./statistics')).importCsv },
  checkWords: { writes: false, load: async () => (await import('./words')).checkWords },
  importWords: { writes: true, load: async () => (await import('./words')).importWords },
  exportWords: { writes: false, load: async () => (await import('./words')).exportWords },
  printCode: { writes: false, load: async () => (await import('./share')).printCode },
  solve: { writes: false, load: async () => (await import('./solve')).solve },
  explain: { writes: false, load: async () => (await import('./explain')).explain },
  puzzles: { writes: false, load: async () => (await import('./print-puzzles')).printPuzzles },
}

/** Runs a flag that opens no window. Those that only read work beside an open one. */
export async function runCommand(
  command: Plain,
  flags: Flags,
  language: string,
): Promise<Reply<string>> {
  const { writes, load } = COMMANDS[command]
  const folders = findFolders(flags.dataDir)
  if (!folders.ok) return folders
  const unlock = writes ? lockForCommand(folders.value) : () => {}
  if (!unlock) return fail({ key: 'cli.inUse', values: { folder: folders.value.data } })
  try {
    const run = await load()
    const notices: Message[] = []
    const context = await windowlessContext(folders.value, language, (notice) =>
      notices.push(notice),
    )
    const reply = await run(flags, context)
    if (!reply.ok || !writes || flags.json) return reply
    const t = await context.translator()
    return ok([reply.value, ...notices.map(({ key, values }) => t(key, values))].join('\n'))
  } finally {
    unlock()
  }
}
