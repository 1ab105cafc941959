import { fail, ok, type Result } from './result'

export interface Player {
  id: string
  /** As typed, less the outer spaces. Empty for the guest, whom the window names in its language. */
  name: string
}

export const GUEST: Player = { id: 'guest', name: '' }

/** In characters as people see them: a family emoji is one. */
export const MAX_NAME_LENGTH = 40
/** One character can be stacked with any number of accents, so the stored size has a limit too. */
export const MAX_NAME_UNITS = 600

export type NameFault = 'empty' | 'tooLong' | 'control'

export function checkName(typed: string): Result<string, NameFault> {
  const name = typed.trim()
  if (name === '') return fail('empty')
  if (name.length > MAX_NAME_UNITS) return fail('tooLong')
  if (name.length > MAX_NAME_LENGTH) {
    if ([...new Intl.Segmenter().segment(name)].length > MAX_NAME_LENGTH) return fail('tooLong')
  }
  return /[\p{Cc}\p{Cs}]/u.test(name) ? fail('control') : ok(name)
}

/** Names with the same key are the same player. Going through upper case makes ß equal SS. */
export function nameKey(name: string): string {
  return name.trim().toLowerCase().toUpperCase().normalize('NFC')
}
