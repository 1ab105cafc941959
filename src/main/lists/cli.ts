import type { Reply } from '../../core/api/verb'
import type { Flags } from '../cli/flags'
import type { Context } from '../context'

export async function checkWords(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('checkWords is not built yet')
}

export async function importWords(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('importWords is not built yet')
}
