import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { DAILY_GAMES } from '../../src/core/game/games'
import { expect, runCli, test } from './support/app'
import { handOver } from './support/board'
import { told } from './support/coach'
import { goOn, guess, result, rows } from './support/game'
import { openChoice, privateClipboard } from './support/share'

async function winByHalving(page) {
  for (let [low, high] = [1, 50]; ;) {
    const middle = Math.floor((low + high) / 2)
    await guess(page, String(middle))
    const name = await rows(page).last().getAttribute('aria-label')
    if (name.endsWith('correct')) return
    if (name.endsWith('too low')) low = middle + 1
    else high = middle - 1
  }
}

test('a record is cheered in the round that breaks it, and only then', async ({ home, launch }) => {
  const [file, dataDir] = [join(home, 'games.csv'), join(home, 'data')]
  const header = 'id,date,time,player,game,result,guesses,score,seconds'
  writeFileSync(file, `${header}\na,2026-01-05,10:00:00,,higher-lower-easy,won,5,1,20\n`)
  expect(await runCli(['--import-csv', file], { dataDir })).toMatchObject({ code: 0 })
  const { page } = await launch({ dataDir, args: ['--game', 'higher-lower-easy'] })
  const news = 'New record: 2 points! Your best was 1.'
  for (const score of [1, 2, 3]) {
    await winByHalving(page)
    await expect(result(page)).toContainText(`Best score: ${score}`)
    await expect(result(page).getByText(/^New record/)).toHaveText(score === 2 ? [news] : [])
    if (score === 2) await expect(told(page)).toContainText(news)
    await goOn(page)
  }
})

test('the last of today’s dailies is acknowledged, with one message for all', async ({
  home,
  launch,
}) => {
  const running = await launch({ args: ['--game', 'words-4'] })
  const { app, page } = running
  const copied = await privateClipboard(app)
  for (const game of DAILY_GAMES) {
    await handOver(home, running, '--game', game, '--daily')
    if (game === 'words-5') await guess(page, 'QQQQQ')
    await page.keyboard.press('ControlOrMeta+Shift+E')
    await page.getByRole('dialog').getByRole('button', { name: 'End game' }).click()
    await expect(result(page)).toContainText(
      game === DAILY_GAMES.at(-1) ? 'all four' : 'Still to play',
    )
  }
  await page.getByRole('button', { name: 'Copy today’s results' }).click()
  await expect
    .poll(async () => (await copied()).split('\n').slice(1))
    .toEqual([
      '➖ Daily word: Not solved after 1 guess',
      '➖ Daily number: Not solved',
      '➖ Daily colours: Not solved',
      '➖ Daily puzzle: Not solved',
    ])
  await expect(await openChoice(page)).toContainText('all played')
})
