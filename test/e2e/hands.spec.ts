import { expect, test } from './support/app'
import { expectDraft, field, guess, keys, ready, result, rows } from './support/game'

const centre = async (part) => {
  const { x, y, width, height } = await part.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

const HANDS = {
  async mouse(page, from, to) {
    await page.mouse.move(from.x, from.y)
    await page.mouse.down()
    await page.mouse.move(to.x, to.y, { steps: 4 })
    await page.mouse.up()
  },
  async finger(page, from, to) {
    const tools = await page.context().newCDPSession(page)
    const touch = (type, ...touchPoints) =>
      tools.send('Input.dispatchTouchEvent', { type, touchPoints })
    await touch('touchStart', from)
    await touch('touchMove', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 })
    await touch('touchMove', to)
    await touch('touchEnd')
  },
}

test('pieces are dragged by mouse and by finger, and old rows are copied', async ({ launch }) => {
  const { page } = await launch({ args: ['--secret', 'THIS'] })
  await guess(page, 'WINE', 'HOUR')
  const key = (name) => keys(page).getByRole('button', { name, exact: true })
  const oldTile = (row, at) => rows(page).nth(row).locator('[data-field]').nth(at)

  for (const [name, hand] of Object.entries(HANDS)) {
    await test.step(name, async () => {
      const drag = async (from, to, after) => {
        await hand(page, await centre(from), await centre(to))
        await expectDraft(page, after)
        await ready(page)
      }
      await drag(key('T'), field(page, 3), '__T_')
      await drag(oldTile(1, 0), field(page, 1), 'H_T_')
      await drag(field(page, 3), field(page, 2), 'HT__')
      await drag(field(page, 2), field(page, 1), 'TH__')
      await drag(key('Q'), rows(page).first(), 'TH__')
      await drag(key('S'), field(page, 2), 'TS__')
      await drag(field(page, 1), key('M'), '_S__')
      await drag(field(page, 2), rows(page).first(), '____')
    })
  }

  await page.keyboard.press('Control+d')
  await expectDraft(page, 'HOUR')
  for (const press of ['ArrowUp', 'ArrowUp', 'Control+d']) await page.keyboard.press(press)
  await expectDraft(page, 'WINE')
  await ready(page)
  await oldTile(1, 2).dblclick()
  await expectDraft(page, 'HOUR')
  await page.keyboard.press('Shift+F5')
  await rows(page).first().locator('.number').dblclick()
  await page.keyboard.press('Shift+F5')
  await expectDraft(page, 'HOUR')

  await page.keyboard.press('Control+Backspace')
  await page.keyboard.type('THEM')
  await page.getByRole('button', { name: 'OK', exact: true }).dblclick()
  await expect(rows(page)).toHaveCount(3)
  await expectDraft(page, '____')
  await guess(page, 'THIS')
  await expect(result(page).getByText('Guesses: 4', { exact: true })).toBeVisible()
  await expect(result(page).getByText('1st game')).toBeHidden()
  await result(page).getByRole('button', { name: 'More' }).click()
  await expect(result(page).getByText('1st game')).toBeVisible()
  await page.keyboard.press('ArrowUp')
  await expect(rows(page).last()).toBeFocused()
})
