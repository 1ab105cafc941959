// Each kind of write as numbered steps, and how to tell afterwards which of them have happened.
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { GUEST } from '../../../src/core/basics/players'
import type { Play } from '../../../src/core/game/play'
import { recordOf, type PlayedRecord } from '../../../src/core/stats/record'
import { bring } from '../../../src/main/storage/bring'
import { clear, findBackups, restore } from '../../../src/main/storage/clearing'
import type { Folders } from '../../../src/main/storage/folders'
import { Storage } from '../../../src/main/storage/storage'
import { matchPoint, playOf, wonRecord } from '../../../test/unit/main/storage/samples'

export const STEPS = 4
const MANY = 50
/** More than are written in one piece, so that a kill can fall between two. */
const IMPORTED = 600

/** The folder of one kind of write, and the steps that were finished there. */
export interface Reached {
  kind: string
  root: string
  steps: number
}

interface Write {
  before?: (root: string) => void
  step: (storage: Storage, number: number, root: string) => Promise<unknown>
  /** How many steps have happened. Any other answer, such as a fraction, is a loss or a double. */
  count: (storage: Storage, reached: Reached) => Promise<number>
}

export function foldersIn(root: string, name = 'data'): Folders {
  return { data: join(root, name), local: join(root, `local-${name}`), home: join(root, 'home') }
}

const many = (name: string, length = MANY): PlayedRecord[] =>
  Array.from({ length }, (_, at) => wonRecord(`${name}-${at}`))
const rounds = async ({ history }: Storage): Promise<number> =>
  (await history.ledger()).entries.length

/** Wins the open round, and opens the next. */
async function win(storage: Storage, number: number, play: (id: string) => Play): Promise<void> {
  const [won, next] = [play(`r${number}`), play(`r${number + 1}`)]
  await storage.savePlay(GUEST.id, won, recordOf(won, GUEST) ?? undefined)
  await storage.savePlay(GUEST.id, { ...next, round: { ...next.round, moves: [] } })
}

const solo = (id: string): Play => playOf(id, ['THIS'])

/** The round that the last step opened is either recorded or still open: never both, or neither. */
async function roundsWon(storage: Storage, { steps }: Reached): Promise<number> {
  const id = `r${steps}`
  const isOpen = storage.profile().plays['words-4']?.roundId === id
  const hasEnded = (await storage.history.ledger()).hasEnded(id)
  return steps > 0 && isOpen === hasEnded ? NaN : rounds(storage)
}

export const WRITES: Record<string, Write> = {
  round: {
    step: (storage, number) => win(storage, number, solo),
    count: roundsWon,
  },
  'match point': {
    step: (storage, number) => win(storage, number, (id) => matchPoint(id, [GUEST.id, 'rival'])),
    async count(storage, reached) {
      const matches = (await storage.facts('rival')).match.length
      return matches === (await roundsWon(storage, reached)) ? matches : NaN
    },
  },
  move: {
    step: (storage, number) =>
      storage.savePlay(GUEST.id, playOf('r', Array(number + 1).fill('WINE'))),
    count: async (storage) => storage.profile().plays['words-4']?.round.moves.length ?? 0,
  },
  player: {
    step: ({ players }, number) => players.enter(`Player ${number}`),
    count: async ({ players }) => players.list().length - 1,
  },
  list: {
    step: ({ listFiles }, number) =>
      listFiles.write('pets.json', 'x'.repeat((number + 1) * 100_000)),
    count: async ({ listFiles }) =>
      (await listFiles.contents()).reduce((sum, [, { length }]) => sum + length, 0) / 100_000,
  },
  import: {
    step: ({ history }, number) => history.appendAll(many(`i${number}`, IMPORTED)),
    count: async (storage) => (await rounds(storage)) / IMPORTED,
  },
  'clearing and restoring': {
    async step({ history }, number) {
      if (number === 0) return history.appendAll([...many('a'), ...many('b')])
      if (number < 3) return clear(history, ({ id }) => id.startsWith(number === 1 ? 'a' : 'b'))
      const backups = await findBackups(history)
      return (
        backups.ok &&
        restore(history, backups.value.find(({ count }) => count === MANY)?.file ?? '')
      )
    },
    async count(storage) {
      const { entries, cleared } = await storage.history.ledger()
      const [live, clearings] = [entries.length / MANY, cleared.size / MANY]
      const backups = await findBackups(storage.history)
      for (const { file } of backups.ok ? backups.value : []) await restore(storage.history, file)
      if (live + clearings === 0) return 0
      return (await rounds(storage)) === 2 * MANY ? 1 + clearings + (live + clearings - 2) : NaN
    },
  },
  'pulled stick': {
    async step(storage, number, root) {
      // A step ends with the stick out, so that the next must not lose what waits.
      plugIn(root)
      await storage.saveTheRest()
      renameSync(join(root, 'data'), join(root, 'away'))
      await win(storage, number, solo)
    },
    count: roundsWon,
  },
  'other folder': {
    async step(storage, number, root) {
      await storage.history.appendAll(many(`i${number}`))
      await bring(storage, foldersIn(root, 'other'))
    },
    count: async (_, { root }) => (await rounds(new Storage(foldersIn(root, 'other')))) / MANY,
  },
  migration: {
    before(root) {
      mkdirSync(join(root, 'data'))
      const lines = many('old').map(({ mode: _, ...old }) => JSON.stringify({ format: 1, ...old }))
      writeFileSync(join(root, 'data', 'history.jsonl'), lines.join('\n'))
      const players = [{ id: 'ann', name: 'Ann' }]
      writeFileSync(join(root, 'data', 'settings.json'), JSON.stringify({ format: 1, players }))
    },
    step: (storage) => storage.look(),
    // The next start finishes it.
    count: async (storage) =>
      storage.players.has('ann') && (await rounds(storage)) === MANY ? Infinity : NaN,
  },
}

export function plugIn(root: string): void {
  if (existsSync(join(root, 'away'))) renameSync(join(root, 'away'), join(root, 'data'))
}
