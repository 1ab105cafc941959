import { appendFileSync, existsSync, rmSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { makeHistory } from '../../../../scripts/bench/statistics/history'
import { WORTH_CACHING } from '../../../../src/main/stats/entries'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { makeLine } from '../../../../src/main/storage/history-lines'
import { played } from '../../core/stats/records'
import { makeFolder } from '../storage/support'

const [HISTORY, CACHE] = ['history.jsonl', '../local/history.cache']
const RECORDS = makeHistory(WORTH_CACHING + 1, 100)

async function start(folder) {
  const stores = await folder.open()
  const read = vi.spyOn(stores.history, 'read')
  const loadedHistory = new LoadedHistory(stores)
  return {
    ...stores,
    loadedHistory,
    read,
    entries: async () => (await loadedHistory.entries()).value,
  }
}

async function cachedFolder() {
  const folder = makeFolder()
  folder.write(HISTORY, RECORDS.map(makeLine).join(''))
  await (await start(folder)).loadedHistory.saveCache()
  return folder
}

async function withoutCache(folder) {
  rmSync(folder.path(CACHE), { force: true })
  return (await start(folder)).entries()
}

describe('the cache of a long history', () => {
  it('gives the same entries, with later games and without damaged lines', async () => {
    const folder = await cachedFolder()
    const { entries, read, history } = await start(folder)
    const later = played('THIS')
    appendFileSync(folder.path(HISTORY), `${[later, later].map(makeLine).join('')}{"torn`)
    await entries()
    history.add(played('WINE THIS'))
    await history.flush()
    expect(await entries()).toHaveLength(RECORDS.length + 2)
    expect(read).not.toHaveBeenCalled()
    expect(await entries()).toEqual(await withoutCache(folder))
  })

  it('hides neither a repeat of a cached game nor its second ending', async () => {
    const folder = await cachedFolder()
    const first = RECORDS.find(({ kind }) => kind === 'played')
    const second = { ...played('WINE THIS'), id: first.id }
    appendFileSync(folder.path(HISTORY), [first, second].map(makeLine).join(''))
    expect(await (await start(folder)).entries()).toHaveLength(RECORDS.length + 1)
  })

  it.each([
    ['the history was edited', HISTORY, (text) => text.replace('"seconds":', '"seconds":1')],
    ['the history was cut', HISTORY, (text) => text.slice(0, text.indexOf('\n') + 1)],
    ['it is damaged', CACHE, (text) => text.replace('"won"', '"lost"')],
    ['it is cut', CACHE, (text) => text.slice(0, 50)],
    ['another version wrote it', CACHE, (text) => text.replace('Pinwise ', 'Pinwise 9')],
  ])('is ignored once %s', async (_, name, change) => {
    const folder = await cachedFolder()
    folder.write(name, change(folder.read(name)))
    const { entries, read } = await start(folder)
    expect(await entries()).toEqual(await withoutCache(folder))
    expect(read).toHaveBeenCalledOnce()
  })

  it('goes with the games when they are cleared', async () => {
    const folder = await cachedFolder()
    const { entries, history } = await start(folder)
    await entries()
    await history.remove(() => true)
    expect(await entries()).toEqual([])
    expect(existsSync(folder.path(CACHE))).toBe(false)
  })

  it('neither hides nor takes in a game that waits to be written', async () => {
    const folder = await cachedFolder()
    const before = folder.read(CACHE)
    const { entries, history, loadedHistory } = await start(folder)
    history.add(played('THIS'))
    expect(await entries()).toHaveLength(RECORDS.length + 1)
    await loadedHistory.saveCache()
    expect(folder.read(CACHE)).toBe(before)
  })
})
