import type { Reply } from '../../core/api/verb'
import type { Flags } from '../cli/flags'
import type { Context } from '../context'

export async function exportCsv(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('exportCsv is not built yet')
}

export async function importCsv(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('importCsv is not built yet')
}
