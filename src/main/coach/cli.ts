import type { Reply } from '../../core/api/verb'
import type { Flags } from '../cli/flags'
import type { Context } from '../context'

export async function solve(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('solve is not built yet')
}
