// Takes the README's pictures of the real app, into docs/player/images.
import type { Page } from '@playwright/test'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { stampOf } from '../src/core/basics/stamp'
import { scoreGuess, type Code } from '../src/core/game/clue'
import { seededRandom } from '../src/core/game/random'
import type { Move } from '../src/core/game/round'
import type { PlayedRecord } from '../src/core/stats/record'
import { makeHome, startApp } from './setup/drive'
import { writeLog } from './setup/logs'
import { root } from './setup/paths'

const GAMES_PLAYED = 90
const DAY_MS = 86_400_000

const home = makeHome()
const random = seededRandom(3)
const list = readFileSync(join(root, 'wordlists/en/secrets.json'), 'utf8')
const words = (JSON.parse(list).words as string[]).filter(({ length }) => length === 4)

function anyOf(codes: Code[]): Code {
  return codes[random(codes.length)] ?? ''
}

/** A simulated player, who heeds the clues in this many guesses out of a hundred. */
function playAgainst(secret: Code, care: number): Move[] {
  const moves: Move[] = []
  for (let possible = words, code = ''; code !== secret; moves.push({ type: 'guess', code })) {
    code = anyOf(random(100) < care ? possible : words)
    const clueOf = (word: Code): string => JSON.stringify(scoreGuess(word, code))
    possible = possible.filter((word) => clueOf(word) === clueOf(secret))
  }
  return moves
}

const history = Array.from({ length: GAMES_PLAYED }, (_, game): PlayedRecord => {
  const secret = anyOf(words)
  const moves = playAgainst(secret, 35 + (65 * game) / GAMES_PLAYED)
  return {
    kind: 'played',
    mode: { kind: 'solo' },
    id: `game-${game}`,
    playerId: 'guest',
    playerName: '',
    ...stampOf(new Date(Date.now() - (GAMES_PLAYED - game) * 0.8 * DAY_MS)),
    seconds: moves.length * (15 + random(20)),
    round: { setup: { game: 'words-4', language: 'en' }, secret, origin: 'drawn', moves },
  }
})

async function shoot(
  name: string,
  args: string[],
  act: (page: Page) => Promise<void>,
): Promise<void> {
  const dataDir = mkdtempSync(join(home, 'data-'))
  writeLog(dataDir, history)
  const { app, page } = await startApp(home, { args, dataDir })
  await page.locator('input:focus').waitFor()
  await act(page)
  await page.screenshot({
    path: join(root, `docs/player/images/${name}.png`),
    animations: 'disabled',
  })
  await app.close()
  console.log(`docs/player/images/${name}.png`)
}

try {
  await shoot('words', ['--game=words-5', '--secret=PLANT'], async (page) => {
    await page.keyboard.type('crane\nmoist\npl')
    await page.keyboard.press('F5')
    await page
      .getByText(/\d possible/)
      .first()
      .waitFor()
    await page.keyboard.press('F5')
    await page
      .getByText(/of the \d+ possible words/)
      .first()
      .waitFor()
  })
  await shoot(
    'puzzle',
    ['--game=puzzle-colours', '--rows=5346=1/0,2642=0/1,4525=0/0,1544=1/0,4563=1/0'],
    async (page) => {
      await page.keyboard.press('F5')
      await page.locator('.lit').first().waitFor()
      await page.keyboard.press('F5')
      await page.getByText('no pins at all').first().waitFor()
    },
  )
  await shoot('home', ['--game=words-4'], async (page) => {
    await page.keyboard.press('ControlOrMeta+Shift+N')
    await page.getByText('Daily word').first().waitFor()
  })
  await shoot('statistics', ['--game=words-4'], async (page) => {
    await page.keyboard.press('F4')
    await page.getByText('Progress over time').first().waitFor()
  })
} finally {
  rmSync(home, { recursive: true, force: true })
}
