import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { recordOf, type GameRecord } from '../../../../src/core/stats/record'
import { playedRecordSchema } from '../../../../src/core/stats/record-schema'
import type { Message } from '../../../../src/core/text/translator'
import { Storage } from '../../../../src/main/storage/storage'
import { playOf } from './samples'

// electron-store is conf with Electron's folders as its defaults, and these tests run on Node.
vi.mock('electron-store', async () => {
  const { default: Conf } = await import('conf')
  return {
    default: class extends Conf {
      constructor({ name, ...options }: { name: string; cwd: string }) {
        super({ ...options, configName: name })
      }
    },
  }
})

/** A data folder of the test's own. Each `open` is a new start, as after a kill. */
export function makeFolder() {
  const root = mkdtempSync(join(tmpdir(), 'pinwise-'))
  const [data, local] = [join(root, 'data'), join(root, 'local')]
  for (const folder of [data, local]) mkdirSync(folder)
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const path = (name: string) => join(data, name)
  return {
    data,
    local,
    path,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write: (name: string, content: string | Buffer) => writeFileSync(path(name), content),
    names: () => readdirSync(data).sort(),
    copies: () => readdirSync(data).filter((name) => name.includes('.damaged-')),
    /** Each computer has a local folder of its own. */
    async open(computer = '') {
      mkdirSync(local + computer, { recursive: true })
      const storage = new Storage(data, local + computer)
      const notices: Message[] = []
      storage.onNotice = (notice) => notices.push(notice)
      await storage.open()
      await storage.saveTheRest()
      await storage.check()
      const { history, players } = storage
      const win = (id: string, guesses = ['WINE', 'THIS'], player = players.current()) => {
        const play = playOf(id, guesses)
        return storage.savePlay(player.id, play, playedRecordSchema.parse(recordOf(play, player)))
      }
      return { storage, history, players, notices, win, told: () => notices.map(({ key }) => key) }
    },
  }
}

export async function recordsIn({ history }: Pick<Storage, 'history'>) {
  const records: GameRecord[] = []
  const read = await history.read((record) => records.push(record))
  if (!read.ok) throw new Error(JSON.stringify(read.error))
  return records
}

export const idsIn = async (storage: Pick<Storage, 'history'>) =>
  (await recordsIn(storage)).map(({ id }) => id)
