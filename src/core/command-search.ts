import { COMMAND_IDS, labelOf, type CommandId } from './commands'
import type { Rules } from './game/rules'
import { symbolsIn } from './words/spelling'
import { symbolName } from './wording/names'
import type { Translator } from './text/translator'

/** A question about the board. Rows count from 0; a symbol that the game lacks is left out. */
export type BoardQuestion = { type: 'row'; row: number } | { type: 'symbol'; symbol?: string }

/** What the text in the command field asks for. */
export type Request = BoardQuestion | { type: 'commands'; ids: CommandId[] }

interface Board {
  rules: Rules | undefined
  /** Of the secret, which decides what Ñ or É is on the board. */
  language: string
  isEnabled: (id: CommandId) => boolean
}

export function parseRequest(t: Translator, text: string, board: Board): Request {
  const wanted = text.normalize('NFKC').trim()
  if (/^\d+$/.test(wanted)) return { type: 'row', row: Number(wanted) - 1 }
  if (!/^[?¿]/.test(wanted)) return { type: 'commands', ids: commandsNamed(t, wanted, board) }
  return { type: 'symbol', symbol: symbolNamed(t, wanted.replace(/[?¿]/g, ''), board) }
}

/** Without case, accents and signs, and with one space before each word. */
function plain(text: string): string {
  const words = text
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .match(/[\p{L}\p{N}]+/gu)
  return words?.map((word) => ` ${word}`).join('') ?? ''
}

/** The whole name first, then names that start so, then those with words that do. */
function commandsNamed(t: Translator, text: string, { isEnabled }: Board): CommandId[] {
  const wanted = plain(text)
  if (text && !wanted) return []
  const words = wanted.split(/(?= )/)
  const ranked = COMMAND_IDS.filter((id) => id !== 'commandField').map((id) => {
    const name = plain(t(labelOf(id)))
    const fits = [
      name === wanted,
      name.startsWith(wanted),
      words.every((one) => name.includes(one)),
    ]
    return { id, rank: fits.indexOf(true), off: Number(!isEnabled(id)) }
  })
  return ranked
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank || one.off - other.off)
    .map(({ id }) => id)
}

/** A letter or a digit; a colour also by the start of its name. */
function symbolNamed(t: Translator, text: string, { rules, language }: Board): string | undefined {
  if (rules?.kind !== 'pins' || !plain(text)) return undefined
  const typed = symbolsIn(text, language).join('')
  return [...rules.alphabet].find(
    (symbol) =>
      symbol === typed ||
      (rules.symbols === 'colours' && plain(symbolName(t, rules, symbol)).startsWith(plain(text))),
  )
}
