import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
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
  const opened: Storage[] = []
  onTestFinished(() => {
    for (const storage of opened) void kill(storage)
    rmSync(root, { recursive: true, force: true })
  })
  const path = (name: string) => join(data, name)
  /** Each computer has folders of its own. `at` is the data folder's path, if it has another. */
  const foldersOf = (computer = '', at = data) => ({
    data: at,
    local: local + computer + (at === data ? '' : '-other'),
    home: join(root, `home${computer}`),
  })
  return {
    data,
    local,
    path,
    foldersOf,
    read: (name: string) => readFileSync(path(name), 'utf8'),
    write(name: string, content: string | Buffer) {
      mkdirSync(dirname(path(name)), { recursive: true })
      writeFileSync(path(name), content)
    },
    names: () => readdirSync(data).sort(),
    /** `looks: false` stops where the first board is shown. */
    async open(computer = '', { at = data, looks = true } = {}) {
      const storage = new Storage(foldersOf(computer, at))
      opened.push(storage)
      const notices: Message[] = []
      storage.onNotice = (notice) => notices.push(notice)
      await storage.open()
      await (looks ? storage.look() : storage.saveTheRest())
      const { history, players } = storage
      const finish = (play, player = players.current()) =>
        storage.savePlay(player.id, play, playedRecordSchema.parse(recordOf(play, player)))
      return {
        storage,
        history,
        players,
        notices,
        finish,
        win: (id: string, guesses = ['WINE', 'THIS'], player?) =>
          finish(playOf(id, guesses), player),
        told: () => notices.map(({ key }) => key),
        own: (name: string) => join(storage.folder.own, name),
      }
    },
  }
}

/** Lets so many more writes through, and none ever after. Settles when the next is tried. */
export function kill({ folder }: Storage, writes = 0) {
  const write = folder.write.bind(folder)
  return new Promise((died) => {
    folder.write = (...args) => (writes-- > 0 ? write(...args) : new Promise(() => died('killed')))
  })
}

export async function recordsIn({ history }: Pick<Storage, 'history'>) {
  const records: GameRecord[] = []
  const read = await history.read((record) => records.push(record))
  if (!read.ok) throw new Error(JSON.stringify(read.error))
  return records
}

export const idsIn = async (storage: Pick<Storage, 'history'>) =>
  (await recordsIn(storage)).map(({ id }) => id).sort()
