import { fail, type Result } from '../basics/result'
import type { Message } from '../text/translator'
import { isUnfit } from '../words/unfit'
import { disguiseSymbols, undisguise, undisguiseSymbols } from './disguise'
import { findCode, MAX_TEXT_LENGTH, type FindFault } from './find'
import { pack, unpack, type Challenge } from './payload'
import { PREFIX } from './prefix'
import { CODE_LENGTH, fromSymbols, GROUP, statedLength, toSymbols, withChecksum } from './symbols'

export type { Challenge }

export type ChallengeFault = FindFault | 'newer' | 'unknownGame'

/** What the shortest code has left for its content, beside its version and its checksum. */
const ROOM = CODE_LENGTH - 1 - GROUP

/** The secret must obey its game's rule. */
export function makeCode(challenge: Challenge): string {
  const spells = (group: string): boolean =>
    isUnfit(group, challenge.language) || isUnfit(group, 'en')
  // A spare group changes all the others.
  for (let spare = 0; ; spare++) {
    const symbols = withChecksum(`B${bodyOf(pack(challenge), spare)}`)
    const groups = symbols.match(new RegExp(`.{${GROUP}}`, 'g'))!
    if (!groups.some(spells)) return [PREFIX, ...groups].join('-')
  }
}

/** One symbol that counts the groups beyond five, then the content. */
function bodyOf(content: bigint, spare: number): string {
  const moreGroups =
    spare + Math.max(0, Math.ceil((1 + toSymbols(content, 1).length - ROOM) / GROUP))
  const symbols = toSymbols(content, ROOM - 1 + moreGroups * GROUP)
  return toSymbols(BigInt(moreGroups), 1) + disguiseSymbols(symbols)
}

/** Takes a code, or a whole message that holds one. */
export function parseCode(message: string): Result<Challenge, ChallengeFault> {
  const found = findCode(message)
  if (!found.ok) return found
  const symbols = found.value
  const [version, body] = [symbols.charAt(0), symbols.slice(1, -GROUP)]
  if (version !== 'A' && version !== 'B') return fail('newer')
  if (symbols.length !== statedLength(symbols)) return fail('mistyped')
  if (version === 'A') return unpack(undisguise(fromSymbols(body)), version)
  return unpack(fromSymbols(undisguiseSymbols(body.slice(1))), version)
}

/** `P I N W, A J U K, …`: a voice then spells it, and pauses after each group. */
export function spokenCode(code: string): string {
  return code
    .split('-')
    .map((group) => [...group].join(' '))
    .join(', ')
}

export function faultMessage(fault: ChallengeFault): Message {
  return { key: `share.fault.${fault}`, values: { prefix: PREFIX, limit: MAX_TEXT_LENGTH } }
}
