import { expect, type Locator } from '@playwright/test'
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { runApp, type AppOptions, type RunningApp } from '../../../scripts/setup/drive'
import { goOn, guess, ready, result } from './game'
import { BEHIND } from './share'

/** An app in English with some history and a word list, on which any screen can be opened once. */
export interface Stage extends RunningApp {
  home: string
  byEar: boolean
  /** Takes keys as Playwright names them. A screen reader's test puts real ones in their place. */
  press(key: string): Promise<void>
  activate(button: Locator): Promise<void>
  /** Follows rows that were played faster than anyone types. */
  catchUp?(): Promise<void>
}

export interface Screen {
  /** Starts from a board with no dialog over it. */
  open(stage: Stage): Promise<unknown>
  /** The dialog's title, if the screen is one. */
  title?: string
}

export async function setStage(
  home: string,
  launch: (options: AppOptions) => Promise<RunningApp>,
  options: AppOptions = {},
): Promise<Stage> {
  const games = [7, 9, 6, 8, 5, 7, 6, 4, 6, 5].map(
    (rows, index) => `${index % 4 === 3 ? 'Kim' : 'Robin'};${13 + index}.11.2025;4;${rows}\n`,
  )
  writeFileSync(join(home, 'results.csv'), `Name;Date;Level;Rows\n${games.join('')}`)
  writeFileSync(join(home, 'Garden.txt'), 'rose\nfern\nmoss\ntulip\ndaisy\nelm\nsweet pea\n')
  for (const name of ['Pets.pinwise', 'Kim.pinwise']) {
    copyFileSync(join('test/cases/class-files', name), join(home, name))
  }
  mkdirSync(join(home, 'Stick'))
  const dataDir = join(home, 'stage')
  for (const args of [
    ['--import-csv', join(home, 'results.csv')],
    ['--import-words', join(home, 'Garden.txt')],
  ]) {
    expect(await runApp(home, { dataDir, args })).toMatchObject({ code: 0 })
  }
  const args = ['--player', 'Robin', '--secret', 'THIS', ...(options.args ?? [])]
  const running = await launch({ ...options, dataDir, args })
  const { page } = running
  await guess(page, 'WINE', 'THIS')
  await goOn(page)
  await ready(page)
  const press = (key: string) => page.keyboard.press(key)
  const byEar = args.includes('--speech') || 'ACCESSIBILITY_ENABLED' in (options.env ?? {})
  return { ...running, home, byEar, press, activate: (button) => button.click() }
}

export async function openScreen(stage: Stage, { open, title }: Screen) {
  await open(stage)
  if (title) await focusIn(stage, title)
  await expect(stage.page.getByRole('progressbar')).toHaveCount(0)
  await expect(stage.page.getByText('Thinking…')).toHaveCount(0, { timeout: 60_000 })
}

export async function closeDialogs({ page, press }: Stage) {
  const dialogs = page.locator('[role=dialog]')
  for (let open = await dialogs.count(); open > 0; open--) {
    await press('Escape')
    await expect(dialogs).toHaveCount(open - 1)
  }
  await expect(page.locator('[data-home]')).toBeFocused()
}

const topDialog = ({ page }: Stage) => page.locator('[role=dialog]').last()

async function focusIn(stage: Stage, title: string) {
  await expect(topDialog(stage)).toHaveAccessibleName(title)
  await expect(topDialog(stage).and(stage.page.locator(':focus-within'))).toBeVisible()
}

/** Hands a game to the running window, as a second start does, and plays these rows. */
async function play(stage: Stage, game: string, secret: string, ...rows: string[]) {
  const { home, dataDir, page } = stage
  const before = await page.locator('main .tray').elementHandle()
  const { DISPLAY } = process.env
  await runApp(home, { dataDir, args: ['--game', game, '--secret', secret], env: { DISPLAY } })
  await before?.waitForElementState('hidden')
  await guess(page, ...rows)
  await stage.catchUp?.()
}

async function chooseFile({ app, home }: Stage, name: string) {
  await app.evaluate(
    ({ dialog }, file) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] })
    },
    join(home, name),
  )
}

const byKey = (key: string, title: string): Screen => ({ title, open: ({ press }) => press(key) })

/** A screen behind a button, or a tab, of another. */
function behind(parent: Screen, name: string | RegExp, title = parent.title): Screen {
  return {
    title,
    async open(stage) {
      await openScreen(stage, parent)
      const named = (role: 'button' | 'tab') =>
        topDialog(stage).getByRole(role, { name, exact: true })
      await stage.activate(named('button').or(named('tab')).first())
    },
  }
}

/** For a button that closes the dialogs, and leaves its screen on the board. */
function onBoard({ open }: Screen): Screen {
  return { open: (stage) => open(stage).then(() => expect(topDialog(stage)).toHaveCount(0)) }
}

function withFile(name: string, { title, open }: Screen): Screen {
  return {
    title,
    async open(stage) {
      await chooseFile(stage, name)
      await open(stage)
      // By ear, the window's own chooser comes first.
      if (!stage.byEar) return
      await stage.activate(topDialog(stage).getByRole('button', { name: 'Browse…' }))
    },
  }
}

function after(game: [string, string, ...string[]], key: string, title?: string): Screen {
  return { title, open: (stage) => play(stage, ...game).then(() => stage.press(key)) }
}

const settings = byKey('Control+,', 'Settings')
const useFolder = behind(settings, 'Use another data folder', 'Use this data folder?')
const dataFolder: Screen = {
  title: useFolder.title,
  async open(stage) {
    await chooseFile(stage, 'Stick')
    await useFolder.open(stage)
    if (!stage.byEar) return
    await focusIn(stage, 'Choose a data folder')
    await stage.activate(topDialog(stage).getByRole('menuitem', { name: 'Stick (Home folder)' }))
  },
}

/** Leaves data in the computer's own folder that belongs to another data folder. */
export function leaveWaitingData(ownFolder: string): string {
  const file = join(ownFolder, 'waiting/gone.json')
  const whose = { folder: '/media/Stick', players: ['Kim'], tokens: ['gone'] }
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, JSON.stringify({ format: 3, ...whose, lines: [], cells: [], lists: [] }))
  return file
}

/** Only a page that starts asks about it. */
const waitingData: Screen = {
  title: 'Does this belong here?',
  async open({ app, page }) {
    const local = await app.evaluate(({ app }) => app.getPath('userData'))
    const file = leaveWaitingData(join(local, '../..'))
    await page.reload()
    await page.getByRole('dialog').waitFor()
    rmSync(file)
  },
}

const choose = byKey('Control+Shift+N', 'Home')
const way = (title: string): Screen =>
  behind(title in BEHIND ? way(BEHIND[title]!) : choose, title, title)
const [duel, lists] = [way('Two players'), way('Your own words')]
const progress = behind(choose, 'Lessons and puzzles', 'Your progress')
const puzzles = behind(progress, 'Puzzles', 'Puzzles')
const lessons = behind(progress, 'Lessons', 'Lessons')
const statistics = byKey('F4', 'Statistics')
const past = behind(statistics, 'Past games')
/** The imported games have no language, so they are apart from the one just played. */
const charts: Screen = {
  title: statistics.title,
  async open(stage) {
    await openScreen(stage, statistics)
    const game = topDialog(stage).getByRole('combobox', { name: 'Game', exact: true })
    await game.selectOption({ label: 'Words, 4 letters' })
  },
}
const players: Screen = {
  title: 'Players',
  open: ({ page, activate }) => activate(page.getByRole('button', { name: /Robin/ })),
}

/** Every screen but the welcome, which a first start shows, and the menu of speech mode. */
export const SCREENS: Record<string, Screen> = {
  help: byKey('F1', 'Help'),
  'command-field': byKey('Control+K', 'Command field'),
  settings,
  restore: behind(settings, 'Restore cleared games', 'Restore cleared games'),
  'data-folder': dataFolder,
  'waiting-data': waitingData,
  'end-game': byKey('Control+Shift+E', 'End this game?'),
  players,
  'remove-player': behind(players, 'Remove Kim', 'Remove Kim?'),
  home: choose,
  calendar: behind(choose, 'Calendar', 'All daily secrets'),
  'word-games': way('Words'),
  'colour-games': way('Colours'),
  'number-games': way('Numbers'),
  together: way('Play with someone'),
  custom: behind(way('Colours'), 'Custom', 'Custom game'),
  progress,
  puzzles,
  'type-in': behind(puzzles, 'Type in a puzzle', 'Type in a puzzle'),
  lessons,
  challenge: way('Challenge a friend'),
  'enter-code': way('Enter a challenge code'),
  'two-players': duel,
  'hidden-secret': behind(duel, 'Start', 'Robin, set a secret'),
  'computer-guesses': way('The computer guesses'),
  'own-words': lists,
  'edit-list': behind(lists, 'Edit Garden', 'Garden'),
  'list-page': behind(lists, 'Practise', 'Garden'),
  'hand-out': behind(lists, 'Hand out', 'Hand out “Garden”'),
  'begin-hand-out': withFile('Pets.pinwise', behind(lists, 'Collect results', 'Pets')),
  'class-results': withFile(
    'Kim.pinwise',
    behind(lists, 'Collect results', 'The class’s results: Pets'),
  ),
  'import-list': withFile('Garden.txt', behind(lists, 'Import a word list', 'Import a word list')),
  worksheet: behind(puzzles, 'Worksheet', 'Worksheet'),
  statistics,
  'past-games': past,
  'past-game': behind(past, /Set by a person/, 'Words, 4 letters, English'),
  export: behind(statistics, 'Export CSV', 'Export statistics as CSV'),
  import: withFile('results.csv', behind(statistics, 'Import', 'Import statistics')),
  clear: behind(statistics, 'Clear', 'Clear statistics?'),
  charts,
  'compare-players': behind(charts, 'Players'),
  review: after(['words-3', 'CAT', 'DOG', 'ACT', 'CAT'], 'Shift+F4', 'Review'),
  puzzle: onBoard(behind(puzzles, /^(Play|Resume)/)),
  'marked-puzzle': {
    async open(stage) {
      await openScreen(stage, SCREENS.puzzle!)
      const keys = 'Control+G 1 2 2 End 3 Home ArrowRight 4 5 5 s ArrowRight 6 6 Escape F5'
      for (const key of keys.split(' ')) await stage.press(key)
    },
  },
  solution: {
    async open(stage) {
      await openScreen(stage, SCREENS.puzzle!)
      await stage.press('Control+Shift+E')
      await stage.activate(topDialog(stage).getByRole('button', { name: 'End game', exact: true }))
      await stage.activate(stage.page.getByRole('button', { name: 'Show the solution' }))
      await expect(stage.page.getByRole('region', { name: 'Solution' })).toBeVisible()
    },
  },
  practice: onBoard(behind(behind(lists, 'Practise', 'Garden'), /^(Practise \d|Resume)/)),
  lesson: onBoard(behind(lessons, /^Lesson 3/)),
  words: after(['words-5', 'PLANT', 'HOUSE', 'TRAIL'], 'P'),
  colours: after(['colours-classic', '1456', '1123', '4415'], '3'),
  hint: after(['bulls-classic', '1234', '5678', '1524'], 'F5'),
  'higher-lower': { open: (stage) => play(stage, 'higher-lower-normal', '62', '50', '75') },
  won: {
    async open(stage) {
      await play(stage, 'campaign-normal', '12', '21', '12')
      await expect(result(stage.page)).toContainText('You won')
    },
  },
  lost: {
    async open(stage) {
      await play(stage, 'level-1-expert', '12', '34', '56', '78', '90', '13', '21')
      await expect(result(stage.page)).toContainText('Game over')
    },
  },
  notes: after(['level-3-normal', '4071', '1234'], 'Shift+F5'),
}

export const DIALOGS = Object.entries(SCREENS).filter(([, { title }]) => title)
