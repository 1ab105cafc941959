import { expect, test } from 'vitest'
import { makeFolder } from './support'
import { GUEST } from '../../../../src/core/basics/players'
import { matchRecords } from '../../../../src/core/stats/matches'
import { matchPoint, playOf } from './samples'

const refusal = (key: string) => ({ ok: false, error: expect.objectContaining({ key }) })

test.each(['__proto__', 'constructor', 'J. R. R.', 'a[0].b', '"Bo" & <b>', '李娜 👩‍👩‍👧', 'guest'])(
  '%s is a name like any other',
  async (name) => {
    const folder = makeFolder()
    const { players, storage } = await folder.open()
    await players.enter(` ${name} `)
    const { id } = players.current()
    await players.changeSettings(id, { tips: true })
    await storage.savePlay(id, playOf('r', ['WINE']))
    await storage.saveBag(id, name, { seed: 1, last: 'THIS' })
    const next = await folder.open()
    const profile = next.storage.profile()
    expect(profile.players).toEqual([GUEST, { id, name }])
    expect(profile).toMatchObject({ player: { id, name }, settings: { tips: true } })
    expect([Object.keys(profile.plays), Object.keys(profile.bags)]).toEqual([['words-4'], [name]])
    expect(next.notices).toEqual([])
  },
)

test('case and outer spaces make no new player, and no name is the guest', async () => {
  const { players } = await makeFolder().open()
  for (const name of ['Straße', ' STRASSE ', 'straße']) await players.enter(name)
  expect(players.list().map(({ name }) => name)).toEqual(['', 'Straße'])
  await players.enter('  ')
  expect(players.current()).toEqual(GUEST)
})

test('a new player starts from the current settings, and then has their own', async () => {
  const { players, storage } = await makeFolder().open()
  await players.changeSettings('guest', { zoom: 2, dailiesSeen: ['words-5|en|2026-12-25'] })
  await storage.savePlay('guest', playOf('r', ['WINE']))
  await players.enter('Ann')
  await players.changeSettings(players.current().id, { theme: 'dark', zoom: undefined })
  expect(storage.profile().settings).toMatchObject({ zoom: 2, theme: 'dark', dailiesSeen: [] })
  expect(storage.profile().plays).toEqual({})
  expect(players.settingsOf('guest').theme).toBe('system')
})

test('renaming keeps the id, and frees the name for someone else', async () => {
  const { players } = await makeFolder().open()
  await players.enter('Ann')
  const { id } = players.current()
  await players.rename(id, 'Bea')
  await players.rename(id, 'BEA')
  await players.enter('Ann')
  expect(players.list()[1]).toEqual({ id, name: 'BEA' })
  expect(players.current().id).not.toBe(id)
  expect(await players.rename(id, 'ann')).toEqual(refusal('data.name.taken'))
})

test('a removed player’s games in progress go, and only their name gets their id', async () => {
  const folder = makeFolder()
  const { players, storage } = await folder.open()
  await players.enter('Ann')
  const { id } = players.current()
  await players.rename(id, 'Bea')
  await storage.savePlay(id, playOf('r', ['WINE']))
  await players.remove(id)
  await storage.savePlay(id, playOf('late', []))
  expect(players.current()).toEqual(GUEST)
  const next = await folder.open()
  expect(next.players.named('Ann')).not.toMatchObject({ value: { id } })
  await next.players.enter('bea')
  expect(next.players.current().id).toBe(id)
  expect(next.storage.profile().plays).toEqual({})
})

test('what cannot be done is refused with its reason', async () => {
  const { players } = await makeFolder().open()
  expect(await players.rename('guest', 'Ann')).toEqual(refusal('data.player.guest'))
  expect(await players.remove('guest')).toEqual(refusal('data.player.guest'))
  expect(await players.switchTo('nobody')).toEqual(refusal('data.player.unknown'))
  expect(await players.enter('x'.repeat(41))).toEqual(refusal('player.fault.tooLong'))
  expect(await players.enter('a\nb')).toEqual(refusal('player.fault.control'))
  expect(players.list()).toEqual([GUEST])
})

test('adding players tells the window, and switches to nobody', async () => {
  const { players } = await makeFolder().open()
  const heard: number[] = []
  players.onAdded = (list) => heard.push(list.length)
  const ann = players.named('Ann')
  if (!ann.ok) throw new Error(ann.error.key)
  expect(players.list()).toEqual([GUEST])
  await players.add([ann.value, ann.value])
  await players.add([ann.value])
  expect([heard, players.current()]).toEqual([[2], GUEST])
})

test('it is the first start until a game has been opened', async () => {
  const folder = makeFolder()
  await (await folder.open()).players.enter('Ann')
  const { storage } = await folder.open()
  expect(storage.firstStart).toBe(true)
  await storage.savePlay('guest', playOf('r', []))
  expect((await folder.open()).storage.firstStart).toBe(false)
})

test('a removed player’s lessons and matches stay, for them and for their opponent', async () => {
  const { players, storage, finish } = await makeFolder().open()
  await players.enter('Ann')
  const { id } = players.current()
  await storage.settle(id, 'l', { lesson: { id: 'pins' } })
  await finish(matchPoint('m', [id, 'guest']))
  await players.remove(id)
  expect(matchRecords(await storage.facts('guest'), 'guest')).toEqual({ [id]: { won: 0, lost: 1 } })
  await players.enter('Ann')
  expect(await storage.facts(players.current().id)).toMatchObject({ lesson: [{}], match: [{}] })
})

test('a setting can be set back to null', async () => {
  const folder = makeFolder()
  const { players } = await folder.open()
  for (const language of ['de', null]) await players.changeSettings('guest', { language })
  expect((await folder.open()).players.settingsOf('guest').language).toBeNull()
})
