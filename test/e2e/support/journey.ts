// A blind player's afternoon: real keys, and nothing to go by but what is spoken.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { runApp } from '../../../scripts/setup/drive'
import { writeLog } from '../../../scripts/setup/logs'
import { GUEST } from '../../../src/core/basics/players'
import { customRules } from '../../../src/core/game/custom'
import { fittingSecrets } from '../../../src/core/reasoning/rows'
import { expect, test, type Launch } from './app'
import { pressKeys } from './orca'
import { containing, type Listener } from './speech'

const COLOURS = ['red', 'blue', 'green', 'yellow', 'orange', 'purple', 'pink']
const digitOf = (colour: string) => COLOURS.indexOf(colour) + 1
const LIST =
  'Word;Meaning\nl’école;school\nle café;coffee\nla forêt;forest\nle garçon;boy\nla mère;mother\n'
/** On a Swiss keyboard. */
const KEYS = {
  school: 'eacute c o l e',
  coffee: 'c a f eacute',
  forest: 'f o r dead_circumflex e t',
  boy: 'g a r ccedilla o n',
  mother: 'm egrave r e',
}

export async function journey(home: string, launch: Launch, ear: Listener, way: 'orca' | 'voice') {
  let since = 0
  const said = () => ear.texts().slice(since).join(' | ')
  async function talk(keys: string, ...answers: (string | RegExp)[]) {
    since = ear.texts().length
    if (keys) pressKeys(...keys.split(' '))
    for (const answer of answers) {
      const wanted = typeof answer === 'string' ? containing(answer) : answer
      await expect.poll(said, { intervals: [30], timeout: 40_000 }).toMatch(wanted)
    }
  }
  async function command(text: string, match: string) {
    await talk('Control+K', /Command field,? dialog/)
    await talk([...text].join(' '), match)
  }
  const start = async (dataDir: string, args: string[], answer: string | RegExp) => {
    const heard = talk('', answer)
    const speech = way === 'voice' ? ['--speech'] : []
    const [running] = await Promise.all([
      launch({ dataDir, args: [...speech, ...args], env: ear.env }),
      heard,
    ])
    // No other game is spoken first, and Orca does not take the keys.
    expect(said()).not.toMatch(/unlimited tries\. Press F5|Words, 4|Browse mode/)
    return running
  }
  function secretHeard(count: number) {
    const rows = [...said().matchAll(/Row \d: (\w+), (\w+), (\w+), (\d) black, (\d)/g)].map(
      (row) => ({
        guess: row.slice(1, 4).map(digitOf).join(''),
        clue: { black: Number(row[4]), white: Number(row[5]) },
      }),
    )
    const rules = customRules({ length: 3, symbols: 'colours', count, repeats: false, tries: null })
    const [secret, ...others] = fittingSecrets(rules, rows)
    expect(others).toEqual([])
    return [...secret!].join(' ')
  }

  const dataDir = join(home, 'data')
  const stamp = { date: '2026-01-01', time: '12:00:00', offset: 0, playerId: GUEST.id }
  writeLog(
    dataDir,
    ['pins', 'oneRow'].map((id) => ({
      kind: 'settled',
      id,
      ...stamp,
      settled: { lesson: { id } },
    })),
  )
  mkdirSync(join(home, 'Documents'))
  writeFileSync(join(home, 'French.csv'), LIST)
  await runApp(home, {
    dataDir,
    args: ['--import-words', join(home, 'French.csv'), '--list-lang=fr'],
  })

  await test.step('a lesson and two puzzles', async () => {
    const { app } = await start(dataDir, ['--train'], 'Press Enter to continue.')
    expect(said()).toContain('Lesson 3')
    await talk('Enter', 'is left for field')
    await talk('Enter', /Your turn.*takes you to the grid/)
    const [, field, colour] = /Field (\d) can be: (\w+)\./.exec(said())!
    await talk('Control+G', 'red, anywhere')
    const ticking = `${'Right '.repeat(Number(field))}${digitOf(colour)} ${digitOf(colour)}`
    await talk(ticking, 'Press Enter to continue.')
    await talk('Enter', 'the other way round')
    await talk('Enter', 'can only be in field')
    await talk('Enter', /Your turn.*takes you to the grid/)
    await talk('F5', /That is how it is done.*Press Enter to continue/)
    await talk('Enter', /a real puzzle.*takes you to the grid/)
    await talk(`${secretHeard(7)} Enter`, 'Press Enter to continue.')
    // Space goes on from each result, since Enter is ignored there for a moment.
    await talk('space', /You have finished this lesson.*Press Enter to continue/)
    await talk('Enter', /level 1 puzzle.*takes you to the grid/)
    await talk(`${secretHeard(6)} Enter`, 'You won!', 'closer to level 2')
    await talk('space', /level 1 puzzle.*takes you to the grid/)
    await command('solution', 'Show the solution')
    await talk('Enter', /End this game\?,? dialog/, /End game,? (push )?button/)
    await talk('Enter', 'Game over', 'One to practise', /Step 1 of.*Esc to close/)
    await talk('Escape', /Next,? (push )?button/)
    await app.close()
  })

  await test.step('five words', async () => {
    await start(dataDir, ['--practise', 'French'], /Meaning: \w+.* letters/)
    expect(said()).toContain('F5 shows a letter')
    const asked = () => KEYS[/Meaning: (\w+)/.exec(said())![1] as keyof typeof KEYS]
    execFileSync('setxkbmap', ['ch', 'fr'])
    try {
      const first = asked()
      const onward = way === 'orca' ? 'Press Enter to continue.' : ', button'
      await talk('z z z z z z Enter', /Row 1: .*Z none/)
      await talk('Up', /Row 1: .*Z none/)
      await talk('Down', 'Your answer')
      await command('show', 'Show a letter')
      await talk('Enter', 'Letter 1 is')
      await talk(`${first} Enter`, 'Found with a hint', onward)
      // The word that needed help is asked once more.
      for (let word = 0; word < 5; word++) {
        await talk('space', /Meaning: \w+.* letters/)
        await talk(`${asked()} Enter`, /Right (first|this) time/, onward)
      }
    } finally {
      execFileSync('setxkbmap', ['us'])
    }
    await talk(
      'space',
      /French,? dialog/,
      'You know',
      'Found with help (1)',
      'Right first time (4)',
      'button',
    )
    await talk('Escape', 'Back to the list')
  })

  await test.step('the export', async () => {
    await command('export', 'Export statistics as CSV')
    await talk('Enter', /Export statistics as CSV,? dialog/, /Save…,? (push )?button/)
    await talk('Enter', 'Press Enter to save', /Save,? (push )?button/)
    await talk('Enter', /Exported 8 games to .*\.csv/)
    expect(ear.texts().join(' | ')).not.toMatch(/unavailable|grayed|\| (Next|Continue) \|/)
    expect(readFileSync(/ to (\/\S*\.csv)/.exec(said())![1]!, 'utf8')).toContain('[FORÊT]')
  })
}
