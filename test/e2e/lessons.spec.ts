import { expect, test } from './support/app'
import { guess, history, menu, ready, rows } from './support/game'
import { beat, box, playLesson } from './support/lessons'
import { dialog } from './support/share'

test('the first start leads through all lessons, by keys and names alone', async ({ launch }) => {
  const { app, page, dataDir } = await launch()
  // As a screen reader that browses does: it moves the focus, and takes no choice.
  await page.getByRole('radio', { name: 'Teach me' }).focus()
  await page.keyboard.press('Enter')
  for (let number = 1; number <= 11; number++) {
    await expect(page.getByRole('heading', { level: 1 })).toContainText(`Lesson ${number}`)
    await playLesson(page, (text) => expect(page.locator('[aria-live]')).toContainText(text))
    await page.keyboard.press('Space')
  }
  await expect(dialog(page, 'Puzzles')).toBeVisible()
  await app.close()
  expect(history(dataDir)).toEqual([])

  for (const [args, done] of [
    [[], 11],
    [['--player', 'Kim'], 0],
  ] as const) {
    const next = await launch({ dataDir, args: [...args] })
    await ready(next.page)
    await menu(next.app, next.page, 'Lessons')
    await expect(next.page.getByRole('button', { name: /^Lesson \d/ })).toHaveCount(11)
    await expect(next.page.getByRole('button', { name: /, done$/ })).toHaveCount(done)
    await next.app.close()
  }
})

test('a lesson answers a wrong mark, helps, and gives the game back', async ({ launch }) => {
  const { app, page } = await launch({ args: ['--secret', 'THIS'] })
  await guess(page, 'THEM')
  await menu(app, page, 'Lessons')
  await page.getByRole('button', { name: /^Lesson 2/ }).click()
  for (const text of ['the grid', 'good news', 'has no pins']) {
    await expect(beat(page)).toContainText(text)
    await page.getByRole('button', { name: 'Next', exact: true }).click()
  }
  const check = page.getByRole('button', { name: 'Check' })
  await check.click()
  await expect(page.getByRole('main')).toContainText('there is more to mark')
  await box(page, 'red in field 2').dblclick()
  await check.click()
  await expect(page.getByRole('main')).toContainText('do not prove this mark: Red is in field 2.')
  await page.keyboard.press('F5')
  await expect(beat(page)).toContainText('That is how it is done. Row 1 has no pins')
  await expect(page.getByRole('button', { name: /anywhere: crossed out/ })).toHaveCount(3)

  await page.getByRole('button', { name: 'Leave the lesson' }).click()
  await expect(rows(page)).toHaveAccessibleName('Row 1: THEM, 2 black, 0 white')
  await ready(page)
})
