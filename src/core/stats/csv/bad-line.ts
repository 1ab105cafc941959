import { checkName, MAX_NAME_LENGTH } from '../../basics/players'
import type { Message, MessageKey, Values } from '../../text/translator'

type CauseOf<Key> = Key extends `stats.bad.${infer Cause}` ? Cause : never

/** Leaves the reading of one line, from however deep. It is no Error: a stack would only cost time. */
export class BadLine {
  readonly cause: Message

  constructor(cause: CauseOf<MessageKey>, values?: Values) {
    this.cause = { key: `stats.bad.${cause}`, values }
  }
}

const SHOWN_LENGTH = 40

/** A cell as a message quotes it: short, and without characters that would steer a terminal. */
export function shown(cell: string): string {
  const start = cell.length > SHOWN_LENGTH ? `${cell.slice(0, SHOWN_LENGTH)}…` : cell
  return start.toWellFormed().replace(/\p{Cc}/gu, ' ')
}

type Kind = 'date' | 'time' | 'count' | 'game' | 'result' | 'level' | 'value'

/** The value that was read from a cell; if there is none, the line is bad. */
export function need<T>(value: T | null | undefined, kind: Kind, column: string, cell: string): T {
  if (value !== null && value !== undefined) return value
  throw new BadLine(cell === '' ? 'empty' : kind, { column, value: shown(cell) })
}

/** Empty for the guest. */
export function needName(text: string): string {
  const name = checkName(text)
  if (name.ok) return name.value
  if (name.error === 'empty') return ''
  throw new BadLine(`name.${name.error}`, { value: shown(text), max: MAX_NAME_LENGTH })
}
