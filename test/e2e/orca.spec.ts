// Orca runs once per user, and files run side by side: so every test that needs it is in this one.
import { join } from 'node:path'
import { runApp } from '../../scripts/setup/drive'
import { dailySecret } from '../../src/core/calendar/secrets'
import { expect } from './support/app'
import { handOver } from './support/board'
import { guess, expectDraft, ready } from './support/game'
import { journey } from './support/journey'
import { catchUp, pressKeys, test } from './support/orca'
import { closeDialogs, DIALOGS, leaveWaitingData, openScreen, setStage } from './support/screens'
import { containing } from './support/speech'

test('a game from the first screen on, under Orca', async ({ home, launch, orca }) => {
  const { page, dataDir } = await launch({ env: orca.env })
  const talk = async (keys: string, ...answers: (string | RegExp)[]) => {
    pressKeys(...keys.split(' '))
    for (const answer of answers)
      await orca.hears(typeof answer === 'string' ? containing(answer) : answer)
  }

  await orca.hears(/^Welcome to Pinwise dialog/)
  // Before or after the dialog, as Orca meets the page's load or the focus first.
  await expect.poll(orca.texts).toContain('Focus mode')
  await talk('k i m Enter', 'Hello, kim!')
  expect(orca.texts().join('|')).not.toMatch(/Guest!|Field 1.*Welcome/)
  await ready(page)

  // No list has such words, so the drawn secret is neither of them.
  const typing = orca.texts().length
  await talk('q q x Backspace', 'X erased')
  expect(orca.texts().slice(typing)).toEqual(['q', 'q', 'x', 'backspace', 'X erased'])
  await talk('F9', 'Row 1 so far: Q, Q, blank, blank')
  await talk('Enter', 'It takes 4 letters.')
  await talk('Enter', 'It takes 4 letters.')
  await talk('q q Enter', 'Row 1: QQQQ')
  await talk('x x x x Enter', 'Row 2: XXXX')
  await talk('F8', 'Row 2: XXXX')
  await talk('F8', 'Row 2: XXXX')

  await talk('ArrowUp', 'Row 2: XXXX')
  await talk('ArrowUp', 'Row 1: QQQQ')
  await talk('Shift+F8', 'Row 1: Q, Q, Q, Q')
  await talk('ArrowDown', 'Row 2: XXXX')
  await talk('ArrowDown', 'Row 3 is still empty')
  // In browse mode Orca would keep these, to jump to a heading, a button and a link.
  await talk('h b k')
  await expectDraft(page, 'HBK_')
  await talk('Shift+F5 q Escape', 'Notes are off')
  await talk('Tab Tab', /^Q: (ruled out, )?not in the secret/)
  await talk('Escape', 'Field 4')
  await talk(
    'Control+R',
    /Row 1: QQQQ, \d, \d\. Row 2: XXXX.*H, B, K, blank\. .*Notes: Q: not in the secret/,
  )
  await talk('Control+K', 'Command field dialog')
  pressKeys('1')
  await catchUp(orca)
  await talk('Enter', 'Row 1: QQQQ', 'Notes: Q: not in the secret')
  await talk('Escape', 'Field 4')

  await talk('Control+N', 'Start a new game? dialog', /New game (push )?button/)
  await talk('Escape', 'Field 4', 'Focus mode')
  await talk('Control+Shift+E', 'End this game? dialog', /End game (push )?button/)
  await talk('Enter', 'Game over. The secret was')
  expect(
    orca
      .texts()
      .join()
      .match(/Game over/g),
  ).toHaveLength(1)
  await talk('Control+K', 'Command field dialog')
  await catchUp(orca)
  await talk('Escape', 'Play again')
  await talk('ArrowUp', 'Row 2: XXXX')
  await talk('Control+,', 'Settings dialog')
  await catchUp(orca)
  await talk('Escape', 'Play again')
  await talk('space', 'Field 1')
  await talk('h')
  await expectDraft(page, 'H___')

  const { DISPLAY } = process.env
  await runApp(home, { dataDir, args: ['--secret', 'THIS'], env: { DISPLAY } })
  await expectDraft(page, '____')
  await orca.hears(/^Field 1/)
  await talk('t h e m Enter', 'Row 1: THEM, 2 black, 0 white')
  await talk('t h i s Enter', 'Row 2: THIS, 4 black, 0 white. You won! The secret was THIS')
})

test('Orca announces every dialog, and the board after it', async ({ home, launch, orca }) => {
  test.slow()
  const stage = await setStage(home, launch, { env: orca.env })
  // Orca leaves the title out where the button that opened the dialog had the same name. With
  // the focus on a tab, it gives the title alone.
  const announced = (title: string) =>
    new RegExp(`^(dialog|${containing(title).source}( dialog|\\.?$))`)
  let since = 0

  stage.press = async (key) => pressKeys(key)
  // Orca opens a dialog in silence while it is still on a control that has gone. It takes events in
  // order, so once it has read the status it has followed the focus too.
  stage.catchUp = async () => {
    orca.forget()
    await stage.page.keyboard.press('Shift+F9')
    await orca.hears(containing('Player: Robin'))
  }
  stage.activate = async (button) => {
    // Orca would skip a dialog whose focus has moved on before it gets there.
    for (const title of await stage.page.locator('[role=dialog] h2').allTextContents()) {
      const said = () => orca.texts().slice(since)
      await expect
        .poll(said, { intervals: [30] })
        .toContainEqual(expect.stringMatching(announced(title)))
    }
    await button.focus()
    pressKeys('Enter')
  }

  await stage.catchUp()
  // Orca reads a reloaded page otherwise than one that starts, so that dialog has the next test.
  for (const [name, screen] of DIALOGS.filter(([name]) => name !== 'waiting-data')) {
    await test.step(name, async () => {
      since = orca.texts().length
      orca.forget()
      await openScreen(stage, screen)
      await orca.hears(announced(screen.title!))
      orca.forget()
      await closeDialogs(stage)
      await orca.hears(/Field 1|Play again/)
    })
  }
})

test('Orca asks about waiting data at the start', async ({ home, launch, orca }) => {
  leaveWaitingData(join(home, '.config/Pinwise'))
  await launch({ args: ['--game', 'words-4'], env: orca.env })
  await orca.hears(/^Does this belong here\? dialog.*It belongs to Kim/)
  await orca.hears(/^Ask me next time/)
})

test('the computer guesses, and reads back the digits typed under Orca', async ({
  launch,
  orca,
}) => {
  const { page } = await launch({ env: orca.env, args: ['--game', 'colours-classic'] })
  await ready(page)
  await orca.hears(/^Field 1/)
  pressKeys('Control+Shift+N')
  await orca.hears(/^Home dialog/)
  await page.getByRole('button', { name: 'Play with someone' }).click()
  await page.getByRole('button', { name: /^The computer guesses/ }).click()
  await orca.hears(containing('The computer guesses red, red, blue, green'))
  pressKeys('2', '1', 'Enter')
  await orca.hears(containing('You answered: 2 black, 1 white. The computer guesses'))
  pressKeys('0', '2', 'Enter')
  await orca.hears(containing('You answered: 0 black, 2 white.'))

  for (const [keys, answer] of [
    ['Control+R', /^Row 1: red, red, blue, green, 2, 1\. Row 2:.*The computer guesses/],
    ['F8', /^The computer guesses/],
    ['Shift+F8', /^\w+(, \w+){3}$/],
    ['Control+K', /^Command field dialog/],
    ['1', /^1$/],
    ['Enter', /^Row 1: red, red, blue, green, 2 black, 1 white/],
    ['ArrowDown', /^Row 2:/],
  ] as const) {
    await catchUp(orca)
    pressKeys(keys)
    await orca.hears(answer)
  }
})

test('a daily, its code and the calendar, under Orca', async ({ launch, orca }) => {
  const { page } = await launch({ args: ['--game', 'bulls-classic', '--daily'], env: orca.env })
  await orca.hears(/^Field 1/)
  const secret = dailySecret({ game: 'bulls-classic' }, new Date().toLocaleDateString('sv'), [])
  for (const digit of secret) {
    pressKeys(digit)
    await orca.hears(digit)
  }
  pressKeys('Enter')
  await orca.hears(/You won! The secret was.*Streak: 1 day. Next secret in/)
  pressKeys('Control+Shift+C')
  await orca.hears(/P I N W(, \w \w \w \w){5}/)

  await page.getByRole('button', { name: 'Calendar' }).focus()
  await orca.hears(/^Calendar/)
  pressKeys('Enter')
  await orca.hears(/^All daily secrets dialog/)
  await orca.hears(/: Solved in 1 guess/)
  pressKeys('ArrowUp')
  await orca.hears(/: Not played/)
  pressKeys('Enter')
  await orca.hears(/Played late/)
})

test('under Orca, Tab goes on from a heading of Home, and F4 gives a summary', async ({
  launch,
  orca,
}) => {
  const { page } = await launch({ args: ['--secret', 'THIS'], env: orca.env })
  await orca.hears(/^Field 1/)
  await guess(page, 'THIS')
  await orca.hears(containing('You won'))
  pressKeys('Control+Shift+N')
  await orca.hears(containing('daily secret: Words'))
  pressKeys('h')
  await orca.hears(/^Games/)
  pressKeys('Tab')
  await expect(page.getByRole('button', { name: 'Words', exact: true })).toBeFocused()
  pressKeys('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
  pressKeys('F4')
  await orca.hears(containing('Games: 1. Wins: 1. Win rate: 100%'))
})

test('Orca names each field of a filled row, and Up walks the rows after a round', async ({
  home,
  launch,
  orca,
}) => {
  const running = await launch({ env: orca.env, args: ['--secret', 'THIS'] })
  const talk = async (keys: string, answer: string) => {
    orca.forget()
    pressKeys(...keys.split(' '))
    await orca.hears(containing(answer))
  }
  async function walkFields(...names: string[]) {
    const before = orca.texts().length
    for (const [key, field] of Object.entries({ Left: 3, Home: 1, Right: 2, End: 4 })) {
      await talk(key, `Field ${field}, ${names[field - 1]}`)
    }
    expect(orca.texts().slice(before)).not.toContain('blank')
  }

  await ready(running.page)
  await orca.hears(containing('Focus mode'))
  pressKeys('t', 'h', 'e', 'm')
  await expectDraft(running.page, 'THEM')
  await talk('F9', 'so far')
  await walkFields('T', 'H', 'E', 'M')
  await talk('End', 'Field 4, M')
  expect(orca.texts().at(-1)).toBe('Field 4, M')
  await talk('Enter t h i s Enter', 'You won!')
  await talk('Up', 'Row 2: THIS, 4 black, 0 white')
  await talk('Up', 'Row 1: THEM, 2 black, 0 white')

  orca.forget()
  await handOver(home, running, '--game', 'colours-classic', '--secret', '1111')
  await orca.hears(containing('Colours, Classic'))
  await talk('1 2 3 4 F9', 'so far')
  await walkFields('red', 'blue', 'green', 'yellow')
})

test('a puzzle, its hint and its solution, under Orca', async ({ launch, orca }) => {
  const args = ['--game=puzzle-lock', '--rows=682=1/0,614=0/1,206=0/2,738=0/0,780=0/1']
  const { page } = await launch({ args, env: orca.env })
  const talk = async (keys: string, answer: string) => {
    pressKeys(...keys.split(' '))
    await orca.hears(containing(answer))
  }
  await orca.hears(containing('takes you to the grid'))
  await talk('Control+G', '0, anywhere: not marked')
  // In browse mode Orca would keep these letters, to jump to a radio button, a list and a field.
  await talk('r', 'Row 1: 6 8 2')
  await talk('Control+4', 'Row 4: 7 3 8')
  await talk('7', '7, anywhere: crossed out')
  await talk('End', '0 in field 3: not marked')
  await talk('ArrowRight', 'Edge')
  await talk('f', 'Field 3, from the top: 2, 4, 6, 8, 0.')
  await talk('s space', '0 in field 3: crossed out, supposed')
  await talk('l', 'Field 3 can be: 1, 2, 3, 4, 5, 6, 8 and 9.')
  await talk('s', 'Your marks are back as they were.')
  await talk('F5', 'Press F5 for the next step')
  await talk('Escape', 'Field 1')
  await talk('0 4 2 Enter', 'You won')
  await page.getByRole('button', { name: 'Show the solution' }).focus()
  await talk('space', 'Your marks are right so far.')
  await talk('Enter', 'Step 1 of')
  await talk('Escape', 'Play again')
})

test('training, practice and an export, under Orca', ({ home, launch, orca }) =>
  journey(home, launch, orca, 'orca'))
