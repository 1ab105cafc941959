import type { SheetContent } from '../../core/api/sheets'
import type { Reply } from '../../core/api/verb'
import { gameOf } from '../../core/game/games'
import type { Random } from '../../core/game/random'
import type { PinRules } from '../../core/game/rules'
import { makePuzzles } from '../../core/reasoning/puzzle'
import { ok } from '../../core/basics/result'
import { makeWordSheet } from '../../core/sheets/word-sheet'
import { gameName } from '../../core/wording/names'
import type { Context } from '../ipc/context'
import { findList } from '../lists/store'
import { puzzlePage, wordPage } from './page'

export interface Sheet {
  name: string
  html: string
  tasks: number
}

export async function makeSheet(
  content: SheetContent,
  context: Context,
  random: Random,
): Promise<Reply<Sheet>> {
  const t = await context.translator()
  if ('game' in content) {
    const { game, grades } = content
    const rules = gameOf(game).rules as PinRules
    const puzzles = [...new Set(grades)].flatMap((grade) => {
      const { length } = grades.filter((one) => one === grade)
      return makePuzzles(rules, grade, length, random).map((puzzle) => ({ ...puzzle, grade }))
    })
    const html = puzzlePage(t, { game, puzzles })
    return ok({ name: gameName(t, game), html, tasks: puzzles.length })
  }
  const found = await findList(context.listFiles, content.list)
  if (!found.ok) return found
  const { list } = found.value
  const shipped = await context.loadWords(list.language, 'secrets')
  if (!shipped.ok) return shipped
  const sheet = makeWordSheet(list, shipped.value, random)
  return ok({ name: list.name, html: wordPage(t, sheet), tasks: sheet.tasks.length })
}
