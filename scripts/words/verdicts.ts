import { existsSync, readFileSync } from 'node:fs'

/** The words of a deny.txt or allow.txt, in lower case. `#` starts a comment. */
export function readVerdicts(path: string): string[] {
  if (!existsSync(path)) return []
  const text = readFileSync(path, 'utf8').normalize('NFC').toLowerCase()
  return text.replace(/#.*/g, '').match(/\S+/g) ?? []
}
