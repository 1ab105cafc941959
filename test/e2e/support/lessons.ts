// Plays as someone who cannot see the screen: by keys, and from the names of rows and boxes alone.
import { expect, type Page } from '@playwright/test'
import { scoreGuess } from '../../../src/core/game/clue'
import { customRules } from '../../../src/core/game/custom'
import { gameOf } from '../../../src/core/game/games'
import { boxesOf } from '../../../src/core/game/pencil'
import type { PinRules } from '../../../src/core/game/rules'
import { contains } from '../../../src/core/reasoning/known'
import { checkPuzzle } from '../../../src/core/reasoning/puzzle'
import { fittingSecrets } from '../../../src/core/reasoning/rows'
import { guess, ready, rows } from './game'

const COLOURS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple', 'pink', 'brown']
const codeIn = (name: string) =>
  name
    .match(/[a-z]+/g)!
    .flatMap((word) => COLOURS.indexOf(word) + 1 || [])
    .join('')
const lessonRules = (count: number, repeats = false) =>
  customRules({ length: 3, symbols: 'colours', count, repeats, tries: null })

export const beat = (page: Page) => page.locator('[data-beat]')
export const box = (page: Page, name: string) =>
  page.getByRole('button', { name: new RegExp(`^${name}:`) })

export async function rowsByName(page: Page) {
  const names = await rows(page).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel!))
  return names.map((name) => {
    const [, code, black, white] = /: (.*), (\d) \w+, (\d) \w+$/.exec(name)!
    const guess = /\d/.test(code!) ? code!.replaceAll(' ', '') : codeIn(code!)
    return { guess, clue: { black: Number(black), white: Number(white) } }
  })
}

/** Marks, in the open boxes, what the task asks for and every possible secret agrees with. */
async function mark(page: Page, task: string) {
  const rules = await rulesOfLesson(page)
  const open = fittingSecrets(rules, await rowsByName(page))
  const isYes = /Tick|Circle/.test(task)
  let columns = task.includes('be in the secret') ? [0] : [1, 2, 3]
  if (task.includes('2+')) columns = [4]
  await page.keyboard.press('Control+g')
  for (const column of columns) {
    await page.keyboard.press('Home')
    for (let step = 0; step < column; step++) await page.keyboard.press('ArrowRight')
    for (const symbol of rules.alphabet) {
      const part = boxesOf(rules, symbol)[column]!
      if (!open.every((code) => contains(code, part) === isYes)) continue
      const place = [', anywhere', ' in field 1', ' in field 2', ' in field 3', ', twice or more']
      const name = await box(page, COLOURS[+symbol - 1] + place[column]!).getAttribute('aria-label')
      if (name!.endsWith('not marked')) await page.keyboard.type(symbol.repeat(isYes ? 2 : 1))
      if ((await beat(page).getAttribute('data-beat')) !== 'marks') return
    }
  }
}

/** Those of a lesson with a grid. */
async function rulesOfLesson(page: Page) {
  const repeats = (await box(page, 'red, twice or more').count()) > 0
  return lessonRules(repeats ? 5 : 7, repeats)
}

async function playRow(page: Page, task: string) {
  const given = await rowsByName(page)
  if (task.includes('make a row')) {
    const secret = codeIn((await page.locator('main .secret').getAttribute('aria-label'))!)
    if (task.includes('for field 3')) {
      const unused = [...'12345'].find((symbol) => !secret.includes(symbol))!
      return guess(page, unused + unused + secret[2])
    }
    const [black, white] = [...task.matchAll(/(no|one|two) (?:black|white)/g)].map(([, count]) =>
      ['no', 'one', 'two'].indexOf(count!),
    )
    const clue = { black: black!, white: white! }
    return guess(page, fittingSecrets(lessonRules(5), [{ guess: secret, clue }])[0]!)
  }
  const open = fittingSecrets(
    task.includes('puzzle') ? await rulesOfLesson(page) : lessonRules(5),
    given,
  )
  const tellsApart = (code: string) =>
    new Set(open.map((secret) => JSON.stringify(scoreGuess(secret, code)))).size === open.length
  await guess(page, open.find(tellsApart)!)
}

/** Plays the lesson on the board up to its last card. `look` sees each card first. */
export async function playLesson(page: Page, look?: (text: string) => Promise<unknown>) {
  for (;;) {
    await expect(page.locator('[data-home]')).toBeFocused()
    const [text, waits] = [await beat(page).innerText(), await beat(page).getAttribute('data-beat')]
    await look?.(text)
    if (waits === 'end') return
    if (waits === 'marks') await mark(page, text)
    else if (waits === 'row') await playRow(page, text)
    // Enter is ignored for a moment after a win.
    else await page.keyboard.press('Space')
    await expect(beat(page)).not.toHaveText(text)
  }
}

/** The puzzle on the board, worked out from the names of its rows. */
export async function puzzleOn(page: Page, game: string) {
  await ready(page)
  const checked = checkPuzzle(gameOf(game).rules as PinRules, await rowsByName(page))
  if (!checked.ok) throw new Error(`Not a puzzle: ${checked.error.cause}`)
  return checked.value
}
