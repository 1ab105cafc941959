import { COMMAND_IDS, COMMANDS, type CommandId } from './commands'
import type { Rules } from './game/rules'

/** The part of a keyboard event that matters here. */
export interface KeyPress {
  key: string
  code: string
  ctrlKey: boolean
  metaKey: boolean
  altKey: boolean
  shiftKey: boolean
}

export function commandFor(press: KeyPress): CommandId | undefined {
  return COMMAND_IDS.find((id) => COMMANDS[id].keys?.some((keys) => matches(keys, press)))
}

function matches(accelerator: string, press: KeyPress): boolean {
  const parts = accelerator.split('+')
  const key = parts.at(-1) === 'Plus' ? '+' : (parts.at(-1) ?? '')
  if (press.altKey || parts.includes('CmdOrCtrl') !== (press.ctrlKey || press.metaKey)) return false
  // Whether a digit or a sign needs Shift depends on the layout.
  if (/^[^A-Z]$/.test(key)) return latinKey(press) === key || digitOf(press) === key
  return (
    parts.includes('Shift') === press.shiftKey &&
    latinKey(press).toUpperCase() === key.toUpperCase()
  )
}

/** What a shortcut goes by. A key with a letter of another script counts as on a US keyboard. */
export function latinKey({ key, code }: Pick<KeyPress, 'key' | 'code'>): string {
  const isForeign = /^(?!\p{Script=Latin})[\p{L}\p{M}]+$/u.test(key)
  // Greek has a semicolon on Q and Hebrew a slash: signs that no shortcut uses.
  if (!isForeign && !(code === 'KeyQ' && /^[;/]$/.test(key))) return key
  return code === 'Comma' ? ',' : (/^Key([A-Z])$/.exec(code)?.[1]?.toLowerCase() ?? key)
}

/** The digit on a key of the top row, where an AZERTY keyboard gives it only with Shift. */
function digitOf({ code, key, shiftKey }: KeyPress): string | undefined {
  return shiftKey || key.length > 1 ? undefined : /^Digit(\d)$/.exec(code)?.[1]
}

/** What a key types in this game; null for a shortcut or a key such as Tab. */
export function typedBy(press: KeyPress, rules: Rules): string | null {
  // Windows reports AltGr as Ctrl with Alt. What that types arrives as text input instead.
  if (press.ctrlKey || press.metaKey || press.altKey || [...press.key].length > 1) return null
  return (rules.symbols !== 'letters' && digitOf(press)) || press.key
}
