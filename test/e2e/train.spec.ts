import { join } from 'node:path'
import { fittingSecrets } from '../../src/core/reasoning/rows'
import { rulesOf } from '../../src/core/game/setup'
import { writeLog } from '../../scripts/setup/logs'
import { GUEST } from '../../src/core/basics/players'
import { LESSON_IDS } from '../../src/core/lessons/lessons'
import { expect, runCli, test } from './support/app'
import { goOn, guess, ready, result } from './support/game'
import { beat, playLesson, rowsByName } from './support/lessons'
import { dialog, openChoice } from './support/share'

const title = (page) => page.getByRole('heading', { level: 1 })
const spoken = (page) => page.locator('[aria-live]')

async function lesson(page, number) {
  await expect(title(page)).toContainText(`Lesson ${number}`)
  await expect(beat(page)).toBeVisible()
  await playLesson(page)
  await page.keyboard.press('Space')
}

async function secretOn(page, level) {
  await expect(title(page)).toContainText(`level ${level} puzzle`)
  await ready(page)
  const rules = rulesOf({ game: level <= 3 ? 'puzzle-mini' : 'puzzle-colours' })
  const [secret, ...others] = fittingSecrets(rules, await rowsByName(page))
  expect(others).toEqual([])
  return secret
}

test('a first day of training, whose level goes with the CSV', async ({ launch, home }) => {
  const first = await launch({ args: ['--train', '--player', 'Ann'] })
  for (const number of [1, 2, 3]) await lesson(first.page, number)
  await guess(first.page, await secretOn(first.page, 1))
  const line = 'You used “The last one left”. You are a step closer to level 2.'
  await expect(result(first.page)).toContainText(line)
  await expect(spoken(first.page)).toContainText(line)
  await goOn(first.page)
  const waiting = await secretOn(first.page, 1)
  await first.app.close()

  const { dataDir } = first
  const { app, page } = await launch({ dataDir, args: ['--train'] })
  await secretOn(page, 1)
  await guess(page, waiting)
  await expect(result(page)).toContainText('You are up to level 2.')
  await goOn(page)
  await lesson(page, 4)

  // Given up untouched, it is a miss all the same.
  await secretOn(page, 2)
  await page.keyboard.press('Control+n')
  await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
  await expect(result(page)).toContainText(
    'One to practise: “Who earned the pins?” Back to level 1',
  )
  await expect(result(page)).toContainText('That is enough for today: 2 of 3 puzzles')
  await page.getByRole('button', { name: 'See your progress' }).click()
  const progress = dialog(page, 'Your progress')
  await expect(progress.getByRole('button', { name: 'Train some more' })).toBeFocused()
  await expect(progress.getByRole('img').first()).toHaveAccessibleName(
    /over 3 puzzles.* 2 at its highest/,
  )

  const practise = progress.getByRole('button', { name: 'Practise: Compare two rows' })
  await expect(practise).toHaveAccessibleDescription('New')
  await practise.click()
  await guess(page, await secretOn(page, 7))
  await expect(result(page)).toContainText('You are up to level 4.')
  await app.close()

  const [file, other] = [join(home, 'games.csv'), join(home, 'other')]
  expect(await runCli(['--export-csv', file], { dataDir })).toMatchObject({ code: 0 })
  expect(await runCli(['--import-csv', file], { dataDir: other })).toMatchObject({ code: 0 })
  for (const [player, note] of [
    ['Ann', /[Ll]evel 4/],
    ['Kim', /right next step/],
  ]) {
    const moved = await launch({ dataDir: other, args: ['--player', player, '--game', 'words-4'] })
    await ready(moved.page)
    await openChoice(moved.page)
    await expect(
      moved.page.getByRole('button', { name: 'Train', exact: true }),
    ).toHaveAccessibleDescription(note)
    await moved.app.close()
  }
})

test('an ignored clue leads to its lesson and back, and its position comes up in training', async ({
  launch,
  home,
}) => {
  const dataDir = join(home, 'data')
  const stamp = { date: '2026-01-01', time: '12:00:00', offset: 0, playerId: GUEST.id }
  writeLog(
    dataDir,
    LESSON_IDS.map((id) => ({ kind: 'settled', id, ...stamp, settled: { lesson: { id } } })),
  )
  const { page } = await launch({
    dataDir,
    args: ['--game', 'colours-classic', '--secret', '3214'],
  })
  const given = ['5322', '5136', '6414', '3356']
  await guess(page, ...given, '3641', '3214')
  await expect(result(page)).toBeVisible()
  await page.keyboard.press('Shift+F4')
  // Until these have come, the rows above them still move.
  await expect(page.getByRole('table', { name: 'The computer’s rows' })).toBeAttached()
  await page.getByRole('button', { name: 'Lesson: Pins that are not there' }).last().click()
  await expect(title(page)).toContainText('Lesson 6')
  await page.keyboard.press('Control+Shift+E')
  await expect(dialog(page, 'Review')).toBeVisible()
  await page.keyboard.press('Escape')

  await page.keyboard.press('Control+t')
  await expect(spoken(page)).toContainText('These rows are from one of your games.')
  expect((await rowsByName(page)).map(({ guess }) => guess)).toEqual(given)
  await guess(page, '3214')
  await expect(result(page)).toContainText('You used “Compare two rows”.')
  await result(page).locator('[data-home]').click()
  await expect(result(page)).toHaveCount(0)
  await expect(title(page)).toContainText('Training')
})
