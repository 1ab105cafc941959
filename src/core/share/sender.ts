import { checkName } from '../basics/players'
import type { Sender, SharedResult } from '../game/mode'
import { statusOf, type Round } from '../game/round'
import { flagField, type Field, type FieldReader } from './fields'

// Who sent a code of version B, and how they did.

const NAME_BYTES = 40
/** What the longest code has left beside the rows of the largest puzzle. */
const NAME_BYTES_IN_PUZZLE = 32
const GUESSES = 1024

/** A player without a name sends no result either. */
export function senderOf(name: string, round?: Round): Sender | undefined {
  if (name === '') return undefined
  return round ? { name, result: sharedResultOf(round) } : { name }
}

export function sharedResultOf(round: Round): SharedResult {
  const { outcome, guesses, hinted } = statusOf(round)
  return { won: outcome === 'won', guesses, hinted }
}

export function senderFields({ name, result }: Sender, puzzle: boolean): Field[] {
  const bytes = bytesOf(name, puzzle ? NAME_BYTES_IN_PUZZLE : NAME_BYTES)
  const fields: Field[] = [flagField(!!result)]
  if (result) {
    const guesses = Math.min(result.guesses, GUESSES - 1)
    fields.push(flagField(result.won), flagField(result.hinted), [guesses, GUESSES])
  }
  return [...fields, [bytes.length, NAME_BYTES + 1], ...bytes.map((byte): Field => [byte, 256])]
}

/** null if the name is none that a player could have. */
export function takeSender(reader: FieldReader): Sender | null {
  const result = reader.flag() && {
    won: reader.flag(),
    hinted: reader.flag(),
    guesses: reader.take(GUESSES),
  }
  const bytes = Uint8Array.from({ length: reader.take(NAME_BYTES + 1) }, () => reader.take(256))
  const name = new TextDecoder().decode(bytes)
  return name === '' || checkName(name).ok ? { name, ...(result && { result }) } : null
}

/** In UTF-8; a long name ends with its last whole character that fits. */
function bytesOf(name: string, room: number): number[] {
  const bytes: number[] = []
  for (const { segment } of new Intl.Segmenter().segment(name)) {
    const more = new TextEncoder().encode(segment)
    if (bytes.length + more.length > room) break
    bytes.push(...more)
  }
  return bytes
}
