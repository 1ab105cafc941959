import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { idsIn, makeFolder, recordsIn } from './support'
import { lineOf, wonPlay, wonRecord } from './samples'

const ann = { id: 'p1', name: '👩‍👩‍👧 Ännchen' }
const many = Array.from({ length: 1500 }, (_, number) => wonRecord(`r${number}`, ann))

test('records come back as they went in, checked or not, with progress', async () => {
  const folder = makeFolder()
  const { history } = await folder.open()
  await history.appendAll(many)
  expect(await recordsIn({ history })).toEqual(many)
  expect(await recordsIn({ history })).toEqual(many)
  const shares: number[] = []
  await history.read(
    () => {},
    (share) => shares.push(share),
  )
  expect(shares.length).toBeGreaterThan(3)
  expect(shares.at(-1)).toBe(1)
})

test('added records need no later check, but unchecked lines before them still do', async () => {
  const folder = makeFolder()
  const { history } = await folder.open()
  await history.appendAll([wonRecord('a'), wonRecord('b')])
  expect(history.file.wholeChecked).toMatchObject({ lines: 2 })
  folder.write('history.jsonl', folder.read('history.jsonl') + lineOf('c').replace('WINE', 'W1NE'))
  await history.appendAll([wonRecord('d')])
  expect(await idsIn({ history })).toEqual(['a', 'b', 'd'])
})

test('repeats of an id count once', async () => {
  const folder = makeFolder()
  folder.write('history.jsonl', lineOf('a') + lineOf('b') + lineOf('a', ann))
  expect(await recordsIn(await folder.open())).toEqual([wonRecord('a'), wonRecord('b')])
})

test('a round that is saved during a read is part of it', async () => {
  const { history, storage } = await makeFolder().open()
  await history.appendAll(many)
  const ids: string[] = []
  await history.read(({ id }) => {
    if (ids.push(id) === 1) void storage.savePlay('guest', wonPlay('late'), wonRecord('late'))
  })
  await storage.saveTheRest()
  expect(ids).toEqual([...many.map(({ id }) => id), 'late'])
})

test('a round that is saved during an import is not lost', async () => {
  const { history, storage } = await makeFolder().open()
  await Promise.all([
    history.appendAll(many),
    storage.savePlay('guest', wonPlay('a'), wonRecord('a')),
    history.appendAll([wonRecord('b')]),
  ])
  expect(await idsIn({ history })).toHaveLength(many.length + 2)
})

test('followers hear of each change until they stop', async () => {
  const { history, storage } = await makeFolder().open()
  const heard: unknown[] = []
  const stop = history.follow((added) => heard.push(added?.map(({ id }) => id) ?? null))
  await storage.savePlay('guest', wonPlay('a'), wonRecord('a'))
  await history.appendAll([wonRecord('b'), wonRecord('c')])
  await history.remove(() => true)
  stop()
  await history.appendAll([wonRecord('d')])
  expect(heard).toEqual([['a'], ['b', 'c'], null])
})

test('clearing keeps a backup, and undoing it keeps the games played since', async () => {
  const folder = makeFolder()
  const original = lineOf('a', ann) + lineOf('b') + lineOf('c', ann)
  folder.write('history.jsonl', original)
  const { history, storage } = await folder.open()
  const removed = await history.remove(({ playerId }) => playerId === ann.id)
  if (!removed.ok) throw new Error(removed.error.key)
  const { count, backup } = removed.value
  expect([count, readFileSync(backup, 'utf8')]).toEqual([2, original])
  expect(await idsIn({ history })).toEqual(['b'])

  await storage.savePlay('guest', wonPlay('d'), wonRecord('d'))
  expect(await history.takeIn(backup)).toEqual({ ok: true, value: 2 })
  expect(await history.takeIn(backup)).toEqual({ ok: true, value: 0 })
  expect(await idsIn({ history })).toEqual(['b', 'd', 'a', 'c'])
  const lost = await history.takeIn(folder.path('gone'))
  expect(lost).toMatchObject({ error: { values: { cause: 'missing' } } })
})
