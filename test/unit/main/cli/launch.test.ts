import { expect, test, vi } from 'vitest'
import { makeFolder } from '../storage/support'
import { LANGUAGES, loadTranslator } from '../../../../src/core/text/languages'
import { parseFlags } from '../../../../src/main/cli/flags'
import { requestOf } from '../../../../src/main/cli/launch'
import type { Context } from '../../../../src/main/ipc/context'

vi.mock('../../../../src/main/lists/handlers', () => ({
  createListHandlers: () => ({
    loadOwnList: (name: string) => ({
      ok: true,
      value: { name, language: 'de', words: ['KATZE'] },
    }),
  }),
}))

async function request(line: string) {
  const { players } = await makeFolder().open()
  const t = await loadTranslator('en')
  await players.enter('Ann')
  const custom = { length: 2, symbols: 'digits', count: 3, repeats: false, tries: 5 } as const
  await players.changeSettings(players.current().id, { custom, wordLanguage: 'de' })
  await players.enter('')
  const context = { players, translator: async () => t } as Context
  const made = await requestOf(parseFlags(line.split(' ')).flags, async () => context)
  return made.ok ? made.value.launch : t(made.error.key, made.error.values)
}

test.each([
  ['--no-sandbox', {}],
  ['--game custom --speech --lang fr', { setup: { game: 'custom' }, speech: true, language: 'fr' }],
  ['--daily', { setup: { game: 'words-5' }, daily: true }],
  ['--secret this', { setup: { game: 'words-4' }, secrets: ['THIS'], origin: 'person' }],
  ['--words pets', { setup: { game: 'words-5', language: 'de', list: 'pets' } }],
  [
    '--daily --game puzzle-colours --date 2026-03-01',
    { setup: { game: 'puzzle-colours' }, daily: true, date: '2026-03-01' },
  ],
  ['--game puzzle-super --grade 3', { setup: { game: 'puzzle-super', grade: 3 } }],
  [
    '--game puzzle-lock --rows 682=1/0,614=0/1,206=0/2,738=0/0,780=0/1',
    {
      setup: { game: 'puzzle-lock', grade: expect.any(Number) },
      secrets: ['042'],
      given: ['682', '614', '206', '738', '780'],
      origin: 'person',
    },
  ],
  ['--easy-pins', { setup: { game: 'words-4', easyPins: true } }],
  ['--game words-7 --no-easy-pins', { setup: { game: 'words-7', easyPins: false } }],
  [
    '--words pets --easy-pins',
    { setup: { game: 'words-5', language: 'de', list: 'pets', easyPins: true } },
  ],
])('%s launches just what it says', async (line, launch) => {
  expect(await request(line)).toEqual({ ...launch, easyPins: launch.setup?.easyPins })
})

test.each([
  ['--secret café,QQQQ', ['CAFE', 'QQQQ']],
  ['--secret bär --lang de', ['BAER']],
  ['--secret niño --lang es', ['NIÑO']],
  ['--game words-12 --secret organisation', ['ORGANISATION']],
  ['--secret bär --player ann', ['BAER']],
  ['--game higher-lower-hard --secret 007,1000', ['7', '1000']],
  ['--game bulls-easy --secret 0123', ['0123']],
  ['--game custom --secret 31 --player Ann', ['31']],
  ['--game campaign-normal --secret 12,34,123,1234,5678,12345,123456,654321', expect.any(Array)],
])('%s sets its secrets', async (line, secrets) => {
  expect(await request(line)).toMatchObject({ secrets })
})

test.each([
  ['--game chess', 'no game “chess”'],
  ['--secret THESE', 'It takes 4'],
  ['--secret THIS,', '“” cannot be a secret'],
  ['--secret TH1S', 'Only the letters A to Z'],
  ['--game bulls-classic --secret 0123', 'must not start with 0'],
  [
    '--game bulls-classic --secret 1234,1123',
    '“1123” cannot be a secret in bulls-classic. The digits must all',
  ],
  ['--game colours-classic --secret 1237', '1 to 6'],
  ['--game higher-lower-easy --secret 51', 'from 1 to 50'],
  ['--game custom --secret 31', 'It takes 4'],
  ['--game campaign-normal --secret 123', 'It takes 2'],
  ['--game campaign-normal --secret 12,1234', 'It takes 3'],
  ['--game campaign-normal --secret 12,123,12', 'It takes 4'],
  ['--game words-9', 'Name one of your own lists'],
  ['--daily --date 2025-12-31', 'before the first daily secret'],
  ['--daily --date 2999-01-01', 'in the future'],
  ['--daily --date 2026-02-30', 'written like 2026-01-01'],
  ['--daily --date soon', 'written like 2026-01-01'],
  ['--game puzzle-lock --grade 5', 'from 1 to 4'],
  ['--grade 1', '--grade needs a puzzle'],
  ['--game puzzle-lock --secret 123', 'follows from its rows'],
  ['--game puzzle-colours --rows 1122=0/0', '256 secrets fit'],
  ['--game puzzle-colours --rows 1122=0/0,1111=1/0', '0 secrets'],
  ['--game puzzle-colours --rows 1122', 'cannot be read'],
  ['--game level-1-normal --easy-pins', 'level-1-normal is not one'],
  ['--game words-4 --daily', 'words-4 has no secret of the day'],
  ['--game bulls-easy --words pets', 'needs a word game'],
  ['--game words-3 --words pets', 'no word of the right length'],
  [`--player ${'x'.repeat(41)}`, 'at most 40 characters'],
])('%s is refused', async (line, cause) => {
  expect(await request(line)).toContain(cause)
})

test.each(LANGUAGES)(
  '--player names the guest in %s, unless a player has that name',
  async (lang) => {
    const { players } = await makeFolder().open()
    const player = (await loadTranslator(lang))('player.guest')
    const asked = () => requestOf({ player }, async () => ({ players }) as Context)
    expect(await asked()).toMatchObject({ value: { player: '' } })
    await players.enter(player)
    expect(await asked()).toMatchObject({ value: { player } })
  },
)
