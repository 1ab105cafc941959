import { fail, type Result } from '../result'
import type { Message } from '../text/translator'
import { disguise, undisguise } from './disguise'
import { findCode, MAX_TEXT_LENGTH, type FindFault } from './find'
import { pack, unpack, type Challenge } from './payload'
import { PREFIX } from './prefix'
import { CODE_LENGTH, fromSymbols, GROUP, toSymbols, withChecksum } from './symbols'

export type { Challenge }

export type ChallengeFault = FindFault | 'newer' | 'unknownGame'

const VERSION = 'A'
const PAYLOAD_LENGTH = CODE_LENGTH - VERSION.length - GROUP

/** The secret must obey its game's rule. */
export function makeCode(challenge: Challenge): string {
  const symbols = withChecksum(VERSION + toSymbols(disguise(pack(challenge)), PAYLOAD_LENGTH))
  return PREFIX + symbols.replace(new RegExp(`.{${GROUP}}`, 'g'), '-$&')
}

/** Takes a code, or a whole message that holds one. */
export function parseCode(message: string): Result<Challenge, ChallengeFault> {
  const found = findCode(message)
  if (!found.ok) return found
  if (!found.value.startsWith(VERSION)) return fail('newer')
  if (found.value.length !== CODE_LENGTH) return fail('mistyped')
  return unpack(undisguise(fromSymbols(found.value.slice(VERSION.length, -GROUP))))
}

export function faultMessage(fault: ChallengeFault): Message {
  return { key: `share.fault.${fault}`, values: { prefix: PREFIX, limit: MAX_TEXT_LENGTH } }
}
