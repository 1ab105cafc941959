import type { Reply } from '../../core/api/verb'
import type { Flags } from '../cli/flags'
import type { Context } from '../context'

export async function printCode(_flags: Flags, _context: Context): Promise<Reply<string>> {
  throw new Error('printCode is not built yet')
}

export async function launchFromCode(_flags: Flags, _context: Context): Promise<Reply<import('../../core/api/session').Launch>> {
  throw new Error('launchFromCode is not built yet')
}
