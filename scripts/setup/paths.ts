import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The folder of package.json. Bundled into the build's configuration, only `url` stays true. */
export const root = resolve(fileURLToPath(import.meta.url), '../../..')

/** Downloaded tools live here, so that every checkout shares them. */
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'pinwise')
