import { GAMES } from '../../src/core/game/games'
import { expect, test } from './support/app'
import { handOver } from './support/board'
import { goOn, guess, history, result, rows } from './support/game'
import { dialog, openChoice } from './support/share'

test('Home fits the default window, with games waiting', async ({ home: folder, launch }) => {
  const running = await launch({ args: ['--game', 'words-4', '--secret', 'THIS'] })
  const { page } = running
  await guess(page, 'wine')
  await handOver(folder, running, '--game', 'higher-lower-easy', '--secret', '7')
  await guess(page, '9', '7')
  const home = await openChoice(page)
  const series = home.getByRole('button', { name: 'Resume: Higher/lower, Easy' })
  await expect(series).toHaveAccessibleDescription('Score: 1')
  await expect(home.getByRole('button', { name: 'Resume: Words, 4 letters' })).toBeVisible()
  for (const button of await home.getByRole('button').all()) {
    await expect(button).toBeInViewport({ ratio: 1 })
  }
})

test('Home has twelve choices at most, each named once, and every game is two clicks away', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--game', 'words-4'] })
  const home = await openChoice(page)
  const choices = home.getByRole('region').getByRole('button')
  await expect(choices.first()).toBeFocused()
  const labels = (await choices.allInnerTexts()).map((text) => text.trim().split('\n')[0])
  expect(labels.length).toBeLessThanOrEqual(12)
  expect(labels).toEqual([...new Set(labels)])

  const offered = []
  for (const shelf of ['Words', 'Colours', 'Numbers']) {
    await home.getByRole('button', { name: shelf, exact: true }).click()
    const games = dialog(page, shelf).getByRole('button', { name: /^Play: / })
    await games.first().waitFor()
    offered.push(...(await games.evaluateAll((all) => all.map((one) => one.ariaLabel))))
    await page.keyboard.press('Escape')
  }
  // The custom game has a form in place of a button.
  expect(new Set(offered).size).toBe(GAMES.length - 1)

  await home.getByRole('heading', { name: 'Games' }).focus()
  await page.keyboard.press('Tab')
  await expect(home.getByRole('button', { name: 'Words', exact: true })).toBeFocused()
  await page.keyboard.press('Enter')
  await page.getByLabel('Easy pins').check()
  await page.getByRole('button', { name: 'Play: Words, 6 letters' }).click()
  await expect(page.getByRole('main')).toContainText(
    'A word of 6 letters; unlimited tries; easy pins',
  )
})

test('the notes for a beginner leave after three wins, and Help keeps them', async ({
  home,
  launch,
}) => {
  const running = await launch({ args: ['--secret', 'THIS'] })
  const { page } = running
  const board = page.getByRole('main')
  for (const secret of ['THIS', 'THAT', 'WINE']) {
    if (secret !== 'THIS') await handOver(home, running, '--secret', secret)
    await expect(board).toContainText(/Black: a right letter.*Hold a field/s)
    await guess(page, secret)
  }
  await goOn(page)
  await expect(board).not.toContainText(/Black: a right letter|Hold a field|With a hint/)
  await page.keyboard.press('F5')
  await expect(board).toContainText('This round can no longer set a record.')
  await page.keyboard.press('F1')
  await expect(dialog(page, 'Help')).toContainText(
    /Black: a right letter.*Hold a field.*With a hint/s,
  )
  await page.keyboard.press('Escape')
  await handOver(home, running, '--game', 'bulls-classic')
  await expect(board).toContainText('Bull: a right digit')
  await expect(board).not.toContainText('Hold a field')
})

test('a child wins the first game by following the arrows', async ({ launch }) => {
  const { page, dataDir } = await launch()
  await page.getByRole('radio', { name: 'For a child' }).check()
  await page.getByRole('button', { name: 'Start playing' }).click()
  const guide = page.getByRole('region', { name: 'Step by step' })
  await expect(guide).toContainText('Three colours are hidden')
  for (let row = 1; (await result(page).count()) === 0; row++) {
    for (const field of [1, 2, 3]) {
      await expect(guide).toContainText(new RegExp(`field ${field}`, 'i'))
      await page.locator('.keyboard button:has([data-guided])').first().click()
    }
    await expect(guide).toContainText('press Enter')
    await page.getByRole('button', { name: 'OK', exact: true }).click()
    await expect(rows(page)).toHaveCount(row)
    await expect(guide.getByText(/pick/i).or(result(page))).toBeVisible()
  }
  await expect(result(page)).toContainText('You won')
  await expect
    .poll(() => history(dataDir).map(({ round }) => round.setup))
    .toMatchObject([
      { easyPins: true, custom: { length: 3, count: 4, repeats: false, tries: null } },
    ])
})
