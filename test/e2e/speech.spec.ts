import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect } from './support/app'
import { guess, ready, row } from './support/game'
import { journey } from './support/journey'
import { closeDialogs, DIALOGS, openScreen, SCREENS, setStage } from './support/screens'
import { containing, test } from './support/speech'
import { translatorFor } from './support/translator'

/** Presses each key in turn, and waits for what the voice says to it. */
async function talk(page, speech, ...steps: [string, ...(string | RegExp)[]][]) {
  for (const [key, ...answers] of steps) {
    await page.keyboard.press(key)
    for (const answer of answers) await speech.hears(answer)
  }
}

test('a game in speech mode, in English', async ({ launch, speech }) => {
  const { page } = await launch({ args: ['--speech', '--secret', 'THIS'], env: speech.env })
  expect((await speech.hears('Words, 4 letters')).language).toMatch(/^en/)
  await talk(
    page,
    speech,
    ['w', 'W'],
    ['x', 'X'],
    ['Backspace', 'X erased'],
    ['ArrowRight', 'Field 3, blank'],
    ['n', 'N in field 3'],
    ['F9', 'Row 1 so far: W, blank, N, blank'],
    ['Enter', 'It takes 4 letters.'],
  )

  // The next row is typed with no pause, and the clue before it is spoken all the same.
  await page.keyboard.type('ie\nthem\n')
  await speech.hears('Row 1: WINE, 0 black, 1 white')
  await speech.hears('Row 2: THEM, 2 black, 0 white')
  await talk(
    page,
    speech,
    ['F8', 'Row 2: THEM, 2 black, 0 white'],
    ['ArrowUp', 'Row 2: THEM, 2 black, 0 white'],
    ['ArrowUp', 'Row 1: WINE, 0 black, 1 white'],
    ['Shift+F8', 'Row 1: W, I, N, E, 0 black, 1 white'],
    ['Shift+F9', 'Guesses: 2'],
    ['Escape', 'Field 1, blank'],
    ['Tab', 'Notes, button, Shift+F5'],
    ['Escape', 'Field 1, blank'],
  )

  await row(page, 'Row 2: THEM, 2 black, 0 white').hover()
  await speech.hears('Row 2')
  await page.getByRole('group', { name: 'Row in play' }).hover()
  await speech.hears('Row 3')
  await row(page, 'Row 2: THEM, 2 black, 0 white').click()
  await speech.hears('Row 2: THEM, 2 black, 0 white')

  await page.keyboard.type('this')
  await talk(page, speech, ['Enter', 'You won!', 'The secret was THIS', 'Play again, button'])
  expect(speech.texts().filter((text) => text === 'You won!')).toHaveLength(1)
  await expect(page.locator('[aria-live]')).toBeEmpty()
  await talk(page, speech, ['F6', /^Speech is off/])
  await expect(page.locator('[aria-live]')).toHaveText('Speech: off')
})

test('a game in speech mode, in German', async ({ launch, speech }) => {
  const t = await translatorFor('de')
  const args = ['--speech', '--secret', 'NASS']
  const { page } = await launch({ args, lang: 'de', env: speech.env })
  await speech.hears(t('game.words', { length: 4 }))
  await guess(page, 'WEIN')
  const clue = t('clue.pins', { black: 0, white: 1 })
  await speech.hears(t('row.name', { row: 1, guess: 'WEIN', clue }))
  await guess(page, 'NASS')
  await speech.hears(t('result.won'))
  await speech.hears(t('result.secret', { secret: 'NASS' }))
  expect(new Set(speech.said().map(({ language }) => language))).toEqual(new Set(['de']))
})

test("Settings choose voice and rate, and a word has its secret's voice", async ({
  launch,
  speech,
}) => {
  const args = ['--speech', '--secret', 'NASS']
  const first = await launch({ args, lang: 'de', env: speech.env })
  await guess(first.page, 'WEIN')
  await first.app.close()

  // Speech is remembered.
  const { page } = await launch({ dataDir: first.dataDir, env: speech.env })
  await speech.hears('The secret is a word in German.')
  await page.keyboard.press('Control+,')
  await page.getByLabel('Voice for English').selectOption('English (Scotland) espeak-ng')
  await page.getByRole('slider', { name: 'Speaking rate' }).focus()
  await talk(page, speech, ['End', /300%/])
  await page.getByRole('checkbox', { name: 'Spelling alphabet' }).check()
  await page.getByRole('button', { name: 'Hear the voice' }).click()
  const sample = await speech.hears(/^This is how I sound/)
  expect(sample.voice).toBe('English (Scotland)')
  expect(sample.rate).toBeGreaterThan(90)

  await talk(page, speech, ['Escape', 'Field 1, blank'], ['F8'])
  expect(await speech.hears('Row 1:')).toMatchObject({ voice: 'English (Scotland)' })
  expect(await speech.hears('WEIN')).toMatchObject({ voice: 'German', language: 'de' })
  expect(await speech.hears('0 black, 1 white')).toMatchObject({ voice: 'English (Scotland)' })
  await talk(page, speech, ['Shift+F8', 'Row 1: Whiskey, Echo, India, November, 0 black, 1 white'])
})

test('the first screen offers speech, and the menu speaks', async ({ launch, speech }) => {
  const { page } = await launch({ env: speech.env })
  await expect(page.getByRole('checkbox', { name: /aloud/ })).not.toBeChecked()
  expect(readFileSync(speech.logFile, 'utf8'), 'no voices are asked for').not.toContain(
    'SYNTHESIS_VOICES',
  )
  await talk(
    page,
    speech,
    ['F6', 'Welcome to Pinwise, dialog', /^Find the secret/, /^Your name.*text field, blank/],
    ['K', 'K'],
    ['Backspace', 'K erased'],
    ['Tab', /Words, radio button/],
    ['ArrowDown', /^Colours, radio button/],
    ['Enter', /^A row of 4, from 6 colours/],
  )
  await ready(page)
  await talk(
    page,
    speech,
    ['Shift+F10', 'Menu, dialog', /^New game, 1 of/],
    ['p', /^Player, submenu/],
    ['ArrowRight', /^Guest, selected/],
    ['ArrowLeft', /^Player, submenu/],
    ['o', /^Options, submenu/],
    ['ArrowRight', /^Tips, on/],
    ['Enter', 'Tips: off', 'Field 1, blank'],
    [
      'F3',
      'Tips: on. Dims the keys that a row without pins has ruled out. This does not count as a hint.',
    ],
  )
})

test('without an F-key, the voice reads the manual and warns of a file dialog', async ({
  launch,
  speech,
}) => {
  const args = ['--speech', '--secret', 'NASS']
  const { app, page } = await launch({ args, lang: 'de', env: speech.env })
  const t = await translatorFor('de')
  const run = async (name: string) => {
    await ready(page)
    await page.keyboard.press('Control+K')
    await page.keyboard.type(name)
    await speech.hears(new RegExp(`^${name}`, 'i'))
    await talk(page, speech, ['Enter'])
  }

  await run('handb')
  await speech.hears(t('access.readOn'))
  await talk(page, speech, ['Control+ArrowDown', /^Diese Übersetzung/])
  await page.getByLabel(t('help.manualPage')).selectOption('sharing.html')
  await expect(page.getByRole('heading', { name: 'The daily secret' })).toBeAttached()
  // First as the list's entry, then as the page's heading.
  expect((await speech.hears('Playing with others')).language).toMatch(/^en/)
  await page.keyboard.press('Control+R')
  expect((await speech.hears('Playing with others')).language).toMatch(/^en/)
  await page.keyboard.press('Escape')

  await app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
  })
  await run(t('command.importCsv'))
  await page.getByRole('button', { name: t('files.elsewhere') }).press('Enter')
  await speech.hears(t('access.fileDialog.open'))
})

test('a sentence that the speech service cuts does not take the next one with it', async ({
  launch,
  speech,
}) => {
  const { page } = await launch({ args: ['--speech'], env: speech.env })
  await talk(page, speech, ['Enter', /^A word of 4 letters/])
  await ready(page)
  await talk(page, speech, ['F1', 'Help, dialog', 'Press F8 to hear more.'])
  const help = speech.texts().slice(speech.texts().indexOf('Help, dialog') + 1)
  expect(help.length).toBeGreaterThan(5)

  await talk(page, speech, ['Escape', 'Field 1, blank'], ['F1', 'Help, dialog'])
  for (const sentence of help) {
    execFileSync('spd-say', ['--cancel'], { env: { ...process.env, ...speech.env } })
    await speech.hears(sentence)
  }
})

test('speech mode alone gets around every dialog', async ({ home, launch, speech }) => {
  test.slow()
  const stage = await setStage(home, launch, { args: ['--speech'], env: speech.env })
  const { page } = stage
  for (const [name, screen] of DIALOGS) {
    await test.step(name, async () => {
      speech.forget()
      await openScreen(stage, screen)
      // A tab's screen was announced with its dialog, which the click on the tab may have cut off.
      await speech.hears(new RegExp(`${containing(`${screen.title}, dialog`).source}|, tab, `))
      await page.getByRole('button', { name: 'Close', exact: true }).last().focus()
      await speech.hears('Close, button')
      await talk(page, speech, ['F8', /^(?!End of the text|Close, button)/])
      await closeDialogs(stage)
    })
  }

  await test.step('a table is read row by row', async () => {
    await openScreen(stage, SCREENS.help)
    await speech.hears('Press F8 to hear more.')
    const walk = 'Up, Down, Moves through the played rows'
    while (!speech.texts().includes(walk)) {
      speech.forget()
      await page.keyboard.press('F8')
      expect((await speech.hears(/./)).text).not.toBe('End of the text')
    }
    await closeDialogs(stage)
  })

  await test.step('a hidden secret is never spoken', async () => {
    await openScreen(stage, SCREENS['hidden-secret'])
    // The rule describes the field, and has just been read as the dialog's text.
    await speech.hears(/hidden text field, blank$/)
    const before = speech.texts().length
    const hidden = /^1 hidden character/
    await talk(
      page,
      speech,
      ['q', hidden],
      ['z', hidden],
      ['ArrowLeft', hidden],
      ['Delete', hidden],
    )
    await talk(page, speech, ['Shift+Tab', /./], ['Tab', /hidden text field, 1 hidden character/])
    expect(speech.texts().slice(before).join(' ')).not.toMatch(/\b(q|z|qz)\b/i)
  })
})

test('training, practice and an export, with the built-in voice', ({ home, launch, speech }) =>
  journey(home, launch, speech, 'voice'))
