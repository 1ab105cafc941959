import type { TypedRow } from '../../../core/reasoning/typed-rows'

const emptyLine = (): TypedRow => ({ text: '', black: 0, white: 0 })
const emptyLines = (): TypedRow[] => Array.from({ length: 5 }, emptyLine)

/** What has been typed into "Type in a puzzle". It outlives the dialog, so Esc loses nothing. */
export class TypedPuzzle {
  /** Newspapers mostly print this kind, with five rows. */
  kind = $state('puzzle-lock')
  lines = $state(emptyLines())

  choose(kind: string): void {
    this.kind = kind
  }

  addLine(): void {
    this.lines.push(emptyLine())
  }

  clear(): void {
    this.lines = emptyLines()
  }
}
