import { execFileSync } from 'node:child_process'
import { expect, test } from './support/app'
import { expectDraft, guess, ready, row } from './support/game'

test('the command field runs a command, goes to a row and tells of a symbol', async ({
  launch,
}) => {
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  const live = page.locator('[aria-live]')
  const ask = async (text: string) => {
    await page.keyboard.press('Control+K')
    await page.keyboard.type(`${text}\n`)
  }
  await guess(page, 'WINE', 'MOON', 'THEM')

  await expect(live).toContainText('Row 3: THEM')
  await ask('?e')
  await expect(live).toHaveText(
    '2 rows have E. Row 1: WINE, 0 black, 1 white. Row 3: THEM, 2 black, 0 white',
  )
  await expect(page.locator('main [data-row].lit')).toHaveCount(2)
  await ask('2')
  await expect(row(page, 'Row 2: MOON, 0 black, 0 white')).toBeFocused()
  await ask('spell')
  await expect(live).toContainText('Row 2: M, O, O, N, 0 black, 0 white')

  for (const [text, answer] of [
    ['4', 'The rows go from 1 to 3.'],
    ['review', 'Review: finish the round first.'],
    ['xyz', 'There is no command with that name.'],
  ]) {
    await ask(text)
    await expect(live).toContainText(answer)
    await page.keyboard.press('Escape')
  }
  await expectDraft(page, '____')

  await ask('short')
  await guess(page, 'THAT')
  await expect(live).toContainText('THAT, 2, 0')

  await page.keyboard.press('Control+G')
  await expect(live).toContainText('Pencil marks: not in this game.')
  await guess(page, 'THIS')
  await expect(live).toContainText('You won')
  await page.keyboard.press('F5')
  await expect(live).toContainText('Hint: the round is over.')
  await page.keyboard.press('A')
  await expect(live).toContainText('The round is over. Press Enter to continue.')
  await page.keyboard.press('Control+K')
  await page.keyboard.type('play ag')
  await expect(live).toContainText('Play again')
  await page.keyboard.press('Enter')
  await expectDraft(page, '____')

  await ask('daily')
  await expect(page.getByRole('banner')).toContainText('Words, 5 letters')

  await page.keyboard.press('F1')
  await expect(page.getByRole('dialog', { name: 'Help' })).toBeVisible()
  await page.keyboard.press('Control+K')
  await page.getByRole('option', { name: /^Statistics/ }).click()
  await expect(page.locator('[role=dialog] h2')).toHaveText(['Statistics'])
})

test('shortcuts go by place on a Russian and a Greek keyboard (Linux)', async ({ launch }) => {
  test.skip(process.platform !== 'linux', 'Linux only: the layout is set through X')
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  await guess(page, 'WINE')
  const [control, n, comma] = [37, 57, 59]
  try {
    for (const layout of ['ru', 'gr']) {
      execFileSync('setxkbmap', [layout])
      for (const [place, name] of [
        [n, 'Start a new game?'],
        [comma, 'Settings'],
      ] as const) {
        await ready(page)
        execFileSync('xdotool', ['key', `${control}+${place}`])
        await expect(page.getByRole('dialog', { name })).toBeVisible()
        await page.keyboard.press('Escape')
      }
    }
  } finally {
    execFileSync('setxkbmap', ['us'])
  }
})
