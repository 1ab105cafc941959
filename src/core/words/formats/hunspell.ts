import { linesOutside, rowsOfText, type Sheet } from './sheet'

/** The count of words, or the head of a dictionary that LibreOffice keeps for its user. */
const HEAD = /^(?:\s*\d+(?=\s|$).*|OOoUserDict[^]*?\n---)/
/** Comments, and after a word its affix flags and its fields, such as `po:noun`. */
const NO_WORD = /^[#\t].*|[/\t].*| [a-z]{2}:.*/

/** Reads the stems of a spelling dictionary. */
export function readHunspell(text: string): Sheet {
  const lines = text.replace(HEAD, (head) => head.replace(/./g, '')).split('\n')
  const rows = rowsOfText(lines.map((line) => [line.replace(NO_WORD, '')]))
  return { rows, layout: 'words', frame: linesOutside(text, rows) }
}
