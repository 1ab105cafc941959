import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The folder of package.json. */
export const root = resolve(import.meta.dirname, '../..')

/** Downloaded tools live here, so that every checkout shares them. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pinwise')
