import { COMMAND_IDS, labelOf, type CommandId } from './commands'
import type { Rules } from './game/rules'
import { symbolsIn } from './words/spelling'
import { symbolName } from './wording/names'
import type { Translator } from './text/translator'

/** A question about the board. Rows count from 0; a symbol that the game lacks is left out. */
export type BoardQuestion = { type: 'row'; row: number } | { type: 'symbol'; symbol?: string }

/** A command, or a button on the screen by its place among `buttons`. */
export type Choice = CommandId | number

/** What the text in the command field asks for. */
export type Request = BoardQuestion | { type: 'commands'; ids: Choice[] }

interface Board {
  rules: Rules | undefined
  /** Of the secret, which decides what Ñ or É is on the board. */
  language: string
  isEnabled: (id: CommandId) => boolean
  /** The names of the buttons on the screen. */
  buttons?: readonly string[]
}

export function parseRequest(t: Translator, text: string, board: Board): Request {
  const wanted = text.normalize('NFKC').trim()
  if (/^\d+$/.test(wanted)) return { type: 'row', row: Number(wanted) - 1 }
  if (!/^[?¿]/.test(wanted)) return { type: 'commands', ids: choicesNamed(t, wanted, board) }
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

/** The whole name first, then names that start so, those with words that do, and other words for it. */
function choicesNamed(t: Translator, text: string, { isEnabled, buttons = [] }: Board): Choice[] {
  const wanted = plain(text)
  if (text && !wanted) return []
  const words = wanted.split(/(?= )/)
  const commands = COMMAND_IDS.filter((id) => id !== 'commandField').map((id) => ({
    id,
    name: plain(t(labelOf(id))),
    more: plain(t('commandField.words', { command: id })),
    off: Number(!isEnabled(id)),
  }))
  const others = buttons
    .map((label, id) => ({ id, name: plain(label), more: '', off: 0 }))
    .filter(({ name }) => !commands.some((command) => command.name === name))
  // A button is the likelier wish once a whole word of its name is typed: "h" is not "Hold field 1".
  const named = others.filter(({ name }) => wanted && `${name} `.includes(`${wanted} `))
  return [...new Set([...named, ...commands, ...others])]
    .map(({ id, name, more, off }) => {
      const fits = [
        name === wanted,
        name.startsWith(wanted),
        words.every((one) => name.includes(one)),
        words.every((one) => (name + more).includes(one)),
      ]
      return { id, rank: fits.indexOf(true), off }
    })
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
