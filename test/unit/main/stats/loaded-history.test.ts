import { appendFileSync, rmSync } from 'node:fs'
import { describe, expect, it, vi } from 'vitest'
import { makeHistory } from '../../../../scripts/bench/statistics/history'
import { WORTH_INDEXING } from '../../../../src/main/stats/entries'
import { LoadedHistory } from '../../../../src/main/stats/loaded-history'
import { makeLine } from '../../../../src/main/storage/history-lines'
import { played } from '../../core/stats/records'
import { makeFolder } from '../storage/support'

const [HISTORY, INDEX] = ['history.jsonl', 'history.jsonl.index']
const RECORDS = makeHistory(WORTH_INDEXING + 1, 100)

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

async function indexedFolder() {
  const folder = makeFolder()
  folder.write(HISTORY, RECORDS.map(makeLine).join(''))
  await (await start(folder)).loadedHistory.saveIndex()
  return folder
}

async function withoutIndex(folder) {
  rmSync(folder.path(INDEX), { force: true })
  return (await start(folder)).entries()
}

describe('the index of a long history', () => {
  it('gives the same entries, with later games and without repeated or damaged lines', async () => {
    const folder = await indexedFolder()
    const { entries, read, history } = await start(folder)
    const later = played('THIS')
    appendFileSync(
      folder.path(HISTORY),
      `${[later, RECORDS[5], later].map(makeLine).join('')}{"torn`,
    )
    await entries()
    history.add(played('WINE THIS'))
    await history.flush()
    expect(await entries()).toHaveLength(RECORDS.length + 2)
    expect(read).not.toHaveBeenCalled()
    expect(await entries()).toEqual(await withoutIndex(folder))
  })

  it.each([
    ['the history was edited', HISTORY, (text) => text.replace('"seconds":', '"seconds":1')],
    ['the history was cut', HISTORY, (text) => text.slice(0, text.indexOf('\n') + 1)],
    ['it is damaged', INDEX, (text) => text.replace('"won"', '"lost"')],
    ['it is cut', INDEX, (text) => text.slice(0, 50)],
    ['it has another format', INDEX, (text) => text.replace('"format":1', '"format":0')],
  ])('is ignored once %s', async (_, name, change) => {
    const folder = await indexedFolder()
    folder.write(name, change(folder.read(name)))
    const { entries, read } = await start(folder)
    expect(await entries()).toEqual(await withoutIndex(folder))
    expect(read).toHaveBeenCalledOnce()
  })

  it('goes with the games when they are cleared', async () => {
    const folder = await indexedFolder()
    const { entries, history } = await start(folder)
    await entries()
    await history.remove(() => true)
    expect(await entries()).toEqual([])
    expect(folder.names()).not.toContain(INDEX)
  })

  it('neither hides nor takes in a game that waits to be written', async () => {
    const folder = await indexedFolder()
    const before = folder.read(INDEX)
    const { entries, history, loadedHistory } = await start(folder)
    history.add(played('THIS'))
    expect(await entries()).toHaveLength(RECORDS.length + 1)
    await loadedHistory.saveIndex()
    expect(folder.read(INDEX)).toBe(before)
  })
})
