// A worksheet as a page of HTML. All text passes through `text`, so it stays text.
import { escape } from 'html-escaper'
import { scoreFields, type Pin, type Pins } from '../../core/game/clue'
import { gameOf } from '../../core/game/games'
import type { PinRules } from '../../core/game/rules'
import type { PuzzleSheet, WordSheet, WordTask } from '../../core/sheets/sheet'
import { gameName, symbolName } from '../../core/wording/names'
import type { Translator } from '../../core/text/translator'
import style from './sheet.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'"
/** Up to so many answers stand in two columns, in full size. */
const FEW_ANSWERS = 60

const text = (tag: string, content: string | number, kind = ''): string =>
  `<${tag} class="${kind}" dir="auto">${escape(String(content))}</${tag}>`
const box = (kind: string, ...parts: string[]): string =>
  `<div class="${kind}">${parts.join('')}</div>`
const times = (count: number, part: string): string => part.repeat(count)
const pin = (kind: Pin | null): string => `<i class="${kind ?? 'none'}"></i>`

interface Parts {
  title: string
  /** Each line of the instructions, with the pin that it explains. */
  rules: [string, Pin?][]
  tasks: string[]
  answers: string[]
}

function page(t: Translator, { title, rules, tasks, answers }: Parts): string {
  const blanks = (['sheet.name', 'sheet.date'] as const).map((key) => text('span', t(key)))
  const lines = rules.map(([line, kind]) => box('rule', kind ? pin(kind) : '', text('p', line)))
  const numbered = answers.map((answer, at) => box('answer', text('b', `${at + 1}.`), answer))
  return `<!doctype html><html lang="${t.language}"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escape(title)}</title><style>${style}</style>
${box('blanks', ...blanks)}${text('h1', title)}${lines.join('')}${box('tasks', ...tasks)}
<section>${text('h2', t('sheet.answers', { title }))}
${box(answers.length > FEW_ANSWERS ? 'answers many' : 'answers', ...numbered)}</section></html>`
}

export function puzzlePage(t: Translator, { game, puzzles }: PuzzleSheet): string {
  const rules = gameOf(game).rules as PinRules
  const { length, alphabet, symbols, secretRepeats } = rules
  const [first = '', last = ''] = [alphabet.at(0), alphabet.at(-1)]
  const colours = [...alphabet].map((symbol) => `${symbol} ${symbolName(t, rules, symbol)}`)
  const pencil = box('pencil', ...[...alphabet].map((symbol) => text('span', symbol)))

  const tasks = puzzles.map(({ rows, grade }, at) => {
    const given = rows.map(({ guess, clue }) => {
      const { black, white } = clue as Pins
      const pins = times(black, pin('black')) + times(white, pin('white'))
      const tiles = [...guess].map((symbol) => text('span', symbol, 'tile'))
      return box('row', ...tiles, box('pins', pins, times(length - black - white, pin(null))))
    })
    return box(
      `task ${symbols}`,
      box('head', text('b', `${at + 1}.`), text('span', t('sheet.grade', { grade }))),
      ...given,
      box('row yours', times(length, box('tile'))),
      box('row', times(length, pencil)),
    )
  })
  return page(t, {
    title: gameName(t, game),
    rules: [
      [t(secretRepeats ? 'sheet.repeats' : 'sheet.different', { length, first, last })],
      ...(symbols === 'colours' ? [[colours.join(' · ')] as [string]] : []),
      [t('sheet.puzzle.black'), 'black'],
      [t('sheet.puzzle.white'), 'white'],
    ],
    tasks,
    answers: puzzles.map(({ secret }) => text('span', secret)),
  })
}

function wordRows({ word, rows }: WordTask): string[] {
  return rows.map((parts) => {
    const guess = parts.join('')
    const tiles = scoreFields(word, guess).fields.map((earned, field) => {
      const kind = `tile ${earned ?? 'absent'} ${field === parts[0]?.length ? 'second' : ''}`
      return box(kind, text('span', guess.charAt(field)), earned ? pin(earned) : '')
    })
    return box('row', ...tiles)
  })
}

export function wordPage(t: Translator, { title, tasks }: WordSheet): string {
  return page(t, {
    title,
    rules: [[t('sheet.words')], [t('sheet.word.black'), 'black'], [t('sheet.word.white'), 'white']],
    tasks: tasks.map((task, at) =>
      box(
        'task letters',
        box('head', text('b', `${at + 1}.`), text('span', task.meaning ?? '')),
        ...wordRows(task),
        box('row yours', times(task.word.length, box('tile'))),
      ),
    ),
    answers: tasks.map(({ word, written }) => {
      const differs = written && written.toUpperCase() !== word
      return text('span', word) + (differs ? text('span', written, 'written') : '')
    }),
  })
}
