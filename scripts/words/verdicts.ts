import { existsSync, readFileSync } from 'node:fs'

/** The words of a file such as deny.txt. `#` starts a comment. */
export function readVerdicts(path: string): string[] {
  if (!existsSync(path)) return []
  const text = readFileSync(path, 'utf8').normalize('NFC')
  return text.replace(/#.*/g, '').match(/\S+/g) ?? []
}
