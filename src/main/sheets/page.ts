// A worksheet as a page of HTML. All text passes through `text`, so it stays text.
import { escape } from 'html-escaper'
import type { Pin, Pins } from '../../core/game/clue'
import { gameOf } from '../../core/game/games'
import type { PinRules } from '../../core/game/rules'
import type { PuzzleSheet, WordSheet, WordTask } from '../../core/sheets/sheet'
import { pinsOf } from '../../core/sheets/word-sheet'
import type { Translator } from '../../core/text/translator'
import { gameName, symbolName } from '../../core/wording/names'
import style from './sheet.css?raw'

const POLICY = "default-src 'none'; style-src 'unsafe-inline'"
/** Up to so many answers stand in two columns, in full size. */
const FEW_ANSWERS = 60
/** With more letters, a task takes the page's whole width. */
const LONG_ENTRY = 12

const text = (tag: string, content: string | number, kind = ''): string =>
  `<${tag} class="${kind}" dir="auto">${escape(String(content))}</${tag}>`
const box = (kind: string, ...parts: string[]): string =>
  `<div class="${kind}">${parts.join('')}</div>`
const times = (count: number, part: string): string => part.repeat(count)
const pin = (kind: Pin | null): string => `<i class="${kind ?? 'none'}"></i>`

interface Content {
  title: string
  /** Each line of the instructions, with the pin that it explains. */
  rules: [string, Pin?][]
  tasks: string[]
  answers: string[]
}

/** Gives the HTML with the answers left out, on the next page, or after an empty one. */
export type Page = (answers: 'none' | 'next' | 'afterBlank') => string

function page(t: Translator, { title, rules, tasks, answers }: Content): Page {
  const blanks = (['sheet.name', 'sheet.date'] as const).map((key) => text('span', t(key)))
  const lines = rules.map(([line, kind]) => box('rule', kind ? pin(kind) : '', text('p', line)))
  const numbered = answers.map((answer, at) => box('answer', text('b', `${at + 1}.`), answer))
  const next = `<section>${text('h2', t('sheet.answers', { title }))}
${box(answers.length > FEW_ANSWERS ? 'answers many' : 'answers', ...numbered)}</section>`
  const endings = { none: '', next, afterBlank: text('section', t('sheet.blank'), 'blank') + next }
  return (ending) => `<!doctype html><html lang="${t.language}"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${escape(title)}</title><style>${style}</style>
${box('blanks', ...blanks)}${text('h1', title)}${lines.join('')}${box('tasks', ...tasks)}
${endings[ending]}</html>`
}

export function puzzlePage(t: Translator, { game, puzzles }: PuzzleSheet): Page {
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

function wordRows({ letters, rows }: WordTask): string[] {
  return rows.map((parts) => {
    const guess = parts.join('')
    const tiles = pinsOf(letters, guess).map((earned, field) => {
      const kind = `tile ${earned ?? 'absent'} ${field === parts[0]?.length ? 'second' : ''}`
      return box(kind, text('span', guess.charAt(field)), earned ? pin(earned) : '')
    })
    return box('row', ...tiles)
  })
}

/** An article goes above the rows, so that each box stands under its column of pins. */
function wordTask(task: WordTask, number: number): string {
  const { meaning = '', letters, parts, rows, mixed } = task
  const given = parts.map(({ text, asked }) => (asked ? '____' : text)).join('')
  const boxes = (count: number): string => times(count, box('tile'))
  const framed = parts.map((part) =>
    part.asked ? box('row run', boxes(part.text.length)) : text('span', part.text, 'given'),
  )
  const backwards = /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(letters) ? 'backwards' : ''
  return box(
    `task letters ${backwards} ${letters.length > LONG_ENTRY ? 'long' : ''}`,
    box(
      'head',
      text('b', `${number}.`),
      text('span', meaning),
      rows.length > 0 && parts.length > 1 ? text('span', given, 'frame') : '',
    ),
    ...wordRows(task),
    mixed ? text('p', [...mixed].join(' '), 'mixed') : '',
    box('row yours', rows.length > 0 ? boxes(letters.length) : framed.join('')),
  )
}

export function wordPage(t: Translator, { title, tasks }: WordSheet): Page {
  const rules: Content['rules'] = [[t('sheet.words')]]
  if (tasks.some(({ mixed }) => mixed)) rules.push([t('sheet.word.mixed')])
  if (tasks.some(({ rows }) => rows.length > 0)) {
    rules.push([t('sheet.word.black'), 'black'], [t('sheet.word.white'), 'white'])
    rules.push([t('sheet.word.noPin')])
  }
  return page(t, {
    title,
    rules,
    tasks: tasks.map((task, at) => wordTask(task, at + 1)),
    answers: tasks.map(({ letters, parts, written }) => {
      const single = parts.filter(({ asked }) => asked).length === 1
      if (!single) return text('span', written)
      return text('span', letters) + (written === letters ? '' : text('span', written, 'written'))
    }),
  })
}
