import type { SheetContent } from '../../core/api/sheets'
import type { Reply } from '../../core/api/verb'
import { gameOf } from '../../core/game/games'
import type { Random } from '../../core/game/random'
import type { PinRules } from '../../core/game/rules'
import { makePuzzles } from '../../core/reasoning/puzzle'
import { hasAlphabet } from '../../core/basics/alphabet'
import { ok } from '../../core/basics/result'
import { makeWordSheet } from '../../core/sheets/word-sheet'
import { gameName } from '../../core/wording/names'
import type { Context } from '../ipc/context'
import { findList } from '../lists/store'
import { puzzlePage, wordPage, type Page } from './page'

export interface Sheet {
  name: string
  page: Page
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
    const page = puzzlePage(t, { game, puzzles })
    return ok({ name: gameName(t, game), page, tasks: puzzles.length })
  }
  const { list: given, count } = content
  const found =
    typeof given === 'string' ? await findList(context.listFiles, given) : ok({ list: given })
  if (!found.ok) return found
  const { list } = found.value
  const shipped = await writtenSecrets(list.language, context)
  if (!shipped.ok) return shipped
  const sheet = makeWordSheet(list, shipped.value, random, count)
  return ok({ name: list.name, page: wordPage(t, sheet), tasks: sheet.tasks.length })
}

/** With their accents, since a sheet for spelling must show no word without them. */
async function writtenSecrets(language: string, context: Context): Promise<Reply<string[]>> {
  const words = hasAlphabet(language) ? await context.loadWords(language, 'secrets') : ok([])
  if (!words.ok) return words
  const written: string[] = []
  for (const word of words.value) {
    const described = await context.describeWord(language, word)
    if (!described.ok) return described
    written.push(described.value?.written ?? word)
  }
  return ok(written)
}
