import { existsSync } from 'node:fs'
import { join } from 'node:path'

const NAME = 'mentioned'

/** Whether there are more things of unknown kinds than this computer has told its player of. */
export async function mentionOnce(localFolder: string, count: number): Promise<boolean> {
  if (count === 0 && !existsSync(join(localFolder, `${NAME}.json`))) return false
  try {
    // Slow to load, and most folders never need it.
    const { default: Store } = await import('electron-store')
    const options = { cwd: localFolder, name: NAME, clearInvalidConfig: true }
    const store = new Store<{ unknownKinds: number }>(options)
    const told = store.get('unknownKinds', 0)
    if (count !== told) store.set('unknownKinds', count)
    return count > told
  } catch {
    return count > 0
  }
}
