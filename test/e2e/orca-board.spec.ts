import { expect } from './support/app'
import { handOver } from './support/board'
import { expectDraft, ready } from './support/game'
import { pressKeys, test } from './support/orca'
import { containing } from './support/speech'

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
  await talk('Enter t h i s Enter', 'You won!')
  await talk('Up', 'Row 2: THIS, 4 black, 0 white')
  await talk('Up', 'Row 1: THEM, 2 black, 0 white')

  orca.forget()
  await handOver(home, running, '--game', 'colours-classic', '--secret', '1111')
  await orca.hears(containing('Colours, Classic'))
  await talk('1 2 3 4 F9', 'so far')
  await walkFields('red', 'blue', 'green', 'yellow')
})
