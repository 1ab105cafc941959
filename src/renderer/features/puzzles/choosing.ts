import { GRADES } from '../../../core/game/games'
import type { App } from '../feature'

/** That of this kind's puzzle in progress, else of the puzzle on the table, else the easiest. */
export function usualGrade({ table }: App, kind: string): number {
  const usual = table.plays[kind]?.setup.grade ?? table.play?.setup.grade ?? GRADES.min
  return Math.min(usual, GRADES.made)
}

export async function openPuzzle(
  app: App,
  kind: string,
  grade = usualGrade(app, kind),
): Promise<void> {
  if (await app.game.open({ game: kind, grade })) app.dialogs.closeAll()
}
