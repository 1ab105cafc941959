import {
  appendFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it, vi } from 'vitest'
import { setupKey } from '../../../../src/core/game/setup'
import { loadTranslator } from '../../../../src/core/text/languages'
import { exportCsv, importCsv } from '../../../../src/main/cli/statistics'
import { createStatsHandlers } from '../../../../src/main/stats/handlers'
import { CSV_LIMITS } from '../../../../src/main/stats/read-csv'
import { played } from '../../core/stats/records'
import { idsIn, makeFolder } from '../storage/support'

const dialog = vi.hoisted(() => ({ showOpenDialog: vi.fn(), showSaveDialog: vi.fn() }))
vi.mock('electron', () => ({ dialog, app: { getPath: () => '.' } }))

const t = await loadTranslator('en')
const WORDS = setupKey({ game: 'words-4', language: 'en' })
const FILTER = { playerId: 'guest', key: null, weeks: null, language: null, today: '2026-03-02' }
const sample = (name) => `test/cases/statistics/${name}.csv`

async function open() {
  const { data: dataFolder, local, open } = makeFolder()
  const { history, players, storage } = await open()
  const folder = join(local, '..')
  const context = {
    dataFolder,
    history,
    players,
    plays: storage.plays,
    translator: async () => t,
    window: () => ({}),
    send: vi.fn(),
  }
  const stats = createStatsHandlers(context)
  const said = ({ value, error }) => value ?? t(error.key, error.values)
  return {
    ...context,
    folder,
    stats,
    restart: open,
    async play(moves, name = '') {
      await players.enter(name)
      const record = played(moves, { playerId: players.current().id, playerName: name })
      history.add(record)
      await history.flush()
      return record
    },
    totals: async () =>
      Object.fromEntries(
        (await stats.statistics(FILTER)).value.players.map(({ player, total }) => [
          player.name,
          total,
        ]),
      ),
    importCsv: async (path, dateOrder?) =>
      said(await importCsv({ importCsv: path, dateOrder }, context)),
    exportCsv: async (path) => said(await exportCsv({ exportCsv: path }, context)),
  }
}

describe('bests', () => {
  it('follow each new round without reading the history again', async () => {
    const { stats, history, play } = await open()
    const read = vi.spyOn(await history.logs(), 'look')
    await play('WINE PENS THIS')
    expect((await stats.bests('guest'))[WORDS].guesses).toBe(3)
    await play('WINE THIS')
    const { playerId } = await play('THIS', 'Ann')
    expect((await stats.bests('guest'))[WORDS].guesses).toBe(2)
    expect((await stats.bests(playerId))[WORDS].guesses).toBe(1)
    expect(read).not.toHaveBeenCalled()
  })

  it('count a round once that is saved while the history is being read', async () => {
    const { stats, play, totals } = await open()
    await play('WINE THIS')
    await Promise.all([stats.bests('guest'), play('THIS'), stats.bests('guest')])
    expect(await totals()).toEqual({ '': 2 })
  })
})

it('gives a past game with its moves', async () => {
  const { stats, play } = await open()
  const record = await play('WINE hint THIS')
  expect((await stats.pastGame(record.id)).value).toEqual(record)
  expect((await stats.pastGame('none')).error.key).toBe('stats.past.gone')
})

it('keeps the games of a player who is renamed, removed and comes back', async () => {
  const { players, play, totals } = await open()
  const { playerId } = await play('THIS', 'Ann')
  await players.rename(playerId, 'Anna')
  expect(await totals()).toEqual({ '': 0, Anna: 1 })
  await players.remove(playerId)
  expect(await totals()).toEqual({ '': 0, Anna: 1 })
  await play('THIS', 'ANNA')
  expect(await totals()).toEqual({ '': 0, ANNA: 2 })
})

it('clears one player and then all, and undoes both, keeping games played since', async () => {
  const { stats, play, totals } = await open()
  await play('THIS')
  const { playerId } = await play('THIS', 'Ann')
  const { value: cleared } = await stats.clearStatistics(playerId)
  expect(readFileSync(cleared.backup, 'utf8')).toContain('Ann')
  expect([await totals(), await stats.bests(playerId)]).toEqual([{ '': 1, Ann: 0 }, {}])
  await stats.clearStatistics(null)
  await play('WINE THIS')
  expect((await stats.undoClear()).value).toBe(1)
  expect((await stats.statistics(FILTER)).value.cleared).toEqual(cleared)
  await stats.undoClear()
  expect(await totals()).toEqual({ '': 2, Ann: 1 })
})

describe('the command line', () => {
  it('merges histories by name and id, and exports the same file again', async () => {
    const [first, second] = [await open(), await open()]
    await first.play('WINE hint THIS', 'Zoë')
    await first.play('THIS', 'player a')
    expect(await first.importCsv(sample('older-german'))).toBe('Added 5 games.')
    expect(await first.importCsv(sample('older-german'))).toBe(
      'Added 0 games. 5 were there already.',
    )
    expect(await first.totals()).toEqual({
      '': 0,
      Zoë: 1,
      'player a': 3,
      '"Q': 1,
      'x;y': 1,
      '🎲': 1,
    })
    const [one, two] = [first, second].map(({ folder }) => join(folder, 'out.csv'))
    expect(await first.exportCsv(one)).toBe(`Exported 7 games to ${one}.`)
    await second.importCsv(one)
    await second.exportCsv(two)
    expect(readFileSync(two)).toEqual(readFileSync(one))
    expect(readFileSync(two).toString('hex', 0, 3)).toBe('efbbbf')
  })

  it('changes nothing for a file with bad lines, an open date or too many bytes', async () => {
    const { importCsv, folder, totals } = await open()
    expect(await importCsv(sample('older-bad-line'))).toMatch(
      /Line 3: .*31\.02\.2023.*\nLine 4: .*many/,
    )
    expect(await importCsv(sample('older-ambiguous'))).toContain('--date-order')
    const huge = join(folder, 'huge.csv')
    writeFileSync(huge, '')
    truncateSync(huge, CSV_LIMITS.bytes + 1)
    expect(await importCsv(huge)).toBe('huge.csv is too large: the limit is 200 MB.')
    expect(await totals()).toEqual({ '': 0 })
    expect(await importCsv(sample('older-ambiguous'), 'dmy')).toBe('Added 2 games.')
  })

  it.each([
    ['just', CSV_LIMITS.lineLength + 1],
    ['far', 9 * CSV_LIMITS.lineLength],
  ])('refuses a line that is %s too long', async (_how, length) => {
    const { importCsv, folder } = await open()
    writeFileSync(join(folder, 'long.csv'), `id,date\n${'a'.repeat(length)}`)
    expect(await importCsv(join(folder, 'long.csv'))).toBe(
      'Line 2 is too long: the limit is 1,000,000 characters.',
    )
  })

  it.each([
    ['before', 'history', 'appendAll', [''], 0],
    ['after', 'players', 'add', ['', 'Player A', '"Q', 'x;y', '🎲'], 5],
  ])('leaves all or nothing if killed %s the games are written', async (...row) => {
    const [, store, step, names, games] = row
    const run = await open()
    vi.spyOn(run[store], step).mockRejectedValue(new Error('killed'))
    await expect(run.importCsv(sample('older-german'))).rejects.toThrow('killed')
    const next = await run.restart()
    expect(next.players.list().map(({ name }) => name)).toEqual(names)
    expect(await idsIn(next)).toHaveLength(games)
  })

  it('does not call a different game with a known id one that was there already', async () => {
    const { importCsv, folder } = await open()
    const file = join(folder, 'script.csv')
    const importing = (...lines: string[]) => {
      writeFileSync(
        file,
        `id,date,time,player,game,result,guesses,score,seconds\n${lines.join('\n')}`,
      )
      return importCsv(file)
    }
    await importing(
      'g1,2026-01-01,10:00:05,A,words-4,won,3,,',
      'g2,2026-01-01,11:00,A,words-4,won,3,,',
    )
    expect(
      await importing(
        'g1,2026-01-01,10:00,B,words-4,won,3,,',
        'g2,2026-02-02,11:00,A,words-4,won,3,,',
      ),
    ).toMatch(/^Added 0 games. 1 was there already. 1 game is left out, because a different game/)
  })

  it.skipIf(process.platform === 'win32')(
    'follows no link onto the history (not Windows)',
    async () => {
      const { exportCsv, folder, history, play } = await open()
      await play('THIS')
      symlinkSync(history.path, join(folder, 'link.csv'))
      expect(await exportCsv(join(folder, 'link.csv'))).toContain('keeps its own data there')
    },
  )

  it('leaves no half file, and never writes over the history', async () => {
    const { exportCsv, folder, history, play, totals } = await open()
    await play('THIS')
    const target = join(folder, 'out', 'taken.csv')
    expect(await exportCsv(target)).not.toContain('Exported')
    mkdirSync(target, { recursive: true })
    expect(await exportCsv(target)).toContain('folder')
    expect(readdirSync(join(folder, 'out'))).toEqual(['taken.csv'])
    expect(await exportCsv(history.path)).toContain('keeps its own data there')
    expect(await totals()).toEqual({ '': 1 })
  })

  it('says that an export leaves out a damaged line', async () => {
    const { exportCsv, folder, history, play } = await open()
    await play('THIS')
    appendFileSync(history.path, '{"format":1,\n')
    expect(await exportCsv(join(folder, 'out.csv'))).toMatch(
      /Exported 1 game .* 1 line .* left out/,
    )
  })
})

it('previews an import, asks about its dates, and adds it only once confirmed', async () => {
  const { stats, totals } = await open()
  dialog.showOpenDialog.mockResolvedValue({
    canceled: false,
    filePaths: [sample('older-ambiguous')],
  })
  expect((await stats.chooseImport()).value.kind).toBe('question')
  expect((await stats.confirmImport()).ok).toBe(false)
  expect((await stats.answerDateOrder('mdy')).value).toMatchObject({
    added: 2,
    players: [{ name: 'A', isNew: true, games: 2 }],
    dates: ['2023-10-11', '2023-12-10'],
  })
  expect(await totals()).toEqual({ '': 0 })
  const twice = await Promise.all([stats.confirmImport(), stats.confirmImport()])
  expect(twice.map(({ ok }) => ok)).toEqual([true, false])
  expect(await totals()).toEqual({ '': 0, A: 2 })
})
