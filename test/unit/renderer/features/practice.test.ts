import { afterEach, expect, test, vi } from 'vitest'
import { ok } from '../../../../src/core/basics/result'
import { settledBy } from '../../../../src/core/game/modes'
import { USUAL_SETTINGS } from '../../../../src/core/game/practice'
import { playSchema } from '../../../../src/core/game/schema'
import { readRow } from '../../../../src/core/stats/csv/read-row'
import { COLUMNS, makeRow } from '../../../../src/core/stats/csv/row'
import { headlineOf, placeText } from '../../../../src/core/wording/figures'
import { rowName } from '../../../../src/core/wording/names'
import { answer, hint, showWord } from '../../../../src/renderer/features/class/practice/answering'
import * as practising from '../../../../src/renderer/features/class/practice/practising'
import { clueLines } from '../../../../src/renderer/features/class/practice/saying'
import { sitDown } from '../game/support'

afterEach(() => vi.useRealTimers())

const listOf = (text: string, more = {}) => ({
  id: 'id',
  name: '__proto__',
  language: 'fr',
  entries: text.split('|').map((line) => {
    const [written, meaning, part] = line.split('=')
    return { written, meaning, part }
  }),
  ...more,
})

/** Words that are told apart by their letters alone: ab, ac, … */
const many = (count: number) =>
  Array.from({ length: count }, (_, at) => {
    const word = `x${String.fromCharCode(97 + Math.floor(at / 26), 97 + (at % 26))}`
    return `${word}=number ${at}=${at < 5 ? 'Week 1' : 'Week 2'}`
  }).join('|')

/** `shelf.list` is the list as main has it now: null once removed, undefined while out of reach. */
async function practise(
  list,
  { settings = USUAL_SETTINGS, voices = [], earlier = undefined } = {},
) {
  const shelf = earlier?.shelf ?? { list, facts: new Map() }
  const api = {
    loadOwnList: async () => ok(shelf.list),
    listWithId: async () => shelf.list,
    facts: async () => ({ practice: [...shelf.facts.values()], oldPractice: [] }),
    kept: async () => ({ id: { settings } }),
    loadWords: async ({ language }) => ok({ en: ['HOUSE', 'HOME'], de: ['HAUS'] }[language] ?? []),
    describeWord: async ({ word }) =>
      ok(word === 'PECHE' ? { written: 'pêche', meaning: 'un fruit' } : null),
  }
  const seat = await sitDown({ api, disk: earlier?.disk })
  const { game, table, session, disk } = seat
  const app = {
    ...{ game, table, session, api, t: session.t },
    dialogs: { closeAll: () => {} },
    commands: { run: vi.fn() },
    notices: { add: vi.fn() },
    speech: { voices: { state: 'ready', of: () => voices } },
  }
  const progress = () => practising.loadProgress(app, list.name)
  async function next() {
    const { play } = table
    expect(playSchema.parse(play)).toEqual(play)
    const value = settledBy(play)?.practice
    if (value) shelf.facts.set(play.roundId, { date: new Date().toISOString().slice(0, 10), value })
    await practising.goOn(app, play)
  }
  await practising.practiseNow(app, await progress())
  const asked = () => table.play.mode.task
  return {
    ...{ app, table, shelf, disk, game, asked, next },
    say: (...texts) => texts.forEach((text) => answer(app, text)),
    headline: () => headlineOf(session.t, table.play),
    facts: () => [...shelf.facts.values()].map(({ value }) => value),
    words: () => [asked(), ...table.play.mode.waiting].map(({ written }) => written),
    async begin(pick, choice = {}) {
      const loaded = await progress()
      await practising.begin(app, loaded, practising.askingOf(loaded, choice), pick)
    },
    /** Plays the sitting to its end. */
    async finish(missed = []) {
      app.commands.run.mockClear()
      while (app.commands.run.mock.calls.length === 0) {
        if (missed.includes(asked().written) && !asked().again) game.giveUp()
        else answer(app, asked().answer)
        await next()
      }
    },
  }
}

test('a word mended from the pins is not known, comes back, and counts once', async () => {
  const { app, table, say, headline, next, facts } = await practise(listOf('l’élève=pupil'))
  say('èlévê')
  expect(rowName(app.t, table.rules, table.rows[0], 0)).toBe(
    'Row 1: ÈLÉVÊ, E grave wrong accent, L black, E acute wrong accent, V black, E circumflex wrong accent',
  )
  say('élève')
  expect(headline()).toBe('Found with the pins')
  await next()
  expect(placeText(app.t, table.play.mode)).toBe('Once more: the last word')
  say('L’Élève')
  expect(headline()).toBe('Right this time')
  await next()
  expect(facts()).toEqual([{ list: 'id', written: 'l’élève', grade: 'found', first: 'ÈLÉVÊ' }])
  expect(app.commands.run).toHaveBeenCalledWith('practise', '__proto__')
  expect(table.play.setup.game).toBe('practice')
})

test('a sitting is one series, by which two computers tell the further of their copies', async () => {
  const { table, asked, say, next, begin } = await practise(listOf(many(5)))
  const { seriesId } = table.play
  for (const behind of [1, 2]) {
    say(asked().answer)
    await next()
    expect([table.play.seriesId, table.play.earlier.length]).toEqual([seriesId, behind])
  }
  await begin('usual')
  expect(table.play.seriesId).not.toBe(seriesId)
  expect(table.play.earlier).toEqual([])
})

test('another word of that meaning costs nothing', async () => {
  const list = listOf('auto, bagnole=car=1|la voiture=Car, coach=2')
  const { table, say, headline, begin } = await practise(list)
  await begin('usual', { part: '1' })
  say('la voiture')
  expect(table.remark.text).toContain('“la voiture” means that too')
  say('bagnole', 'auto')
  expect(headline()).toBe('Right first time')
})

test.each([
  ['x', undefined],
  ['le', undefined],
  ['le choco', undefined],
  ['chocola', 'CHOCOLA'],
  ['chcolat', 'CHCOLAT'],
  ['choko', 'CHOKO'],
  ['chocolats', 'CHOCOLATS'],
])('for le chocolat, Enter after “%s” gives the teacher %s', async (typed, first) => {
  const { say, next, facts } = await practise(listOf('le chocolat=a sweet'))
  say(typed, 'chocolat')
  await next()
  expect(facts().map((fact) => [fact.grade, fact.first])).toEqual([
    [first ? 'found' : 'right', first],
  ])
})

test('a hint gives the first letter that is not yet placed, and the word is not known', async () => {
  const { app, table, say, headline } = await practise(listOf('été=summer'))
  hint(app)
  expect(table.remark.text).toBe('Letter 1 is E acute.')
  say('éta')
  hint(app)
  expect(table.remark.text).toBe('Letter 3 is E acute.')
  hint(app)
  expect(table.remark.refusal).toBe(true)
  say('été')
  expect(headline()).toBe('Found with a hint')
})

test('a word of an older list that has only its board spelling takes its accents too', async () => {
  const { say, headline } = await practise(listOf('BAER', { language: 'de' }))
  say('Bär')
  expect(headline()).toBe('Right first time')
})

test('a wrong first answer outlasts a restart', async () => {
  const list = listOf('le chat=cat')
  const earlier = await practise(list)
  earlier.say('chut')
  await earlier.game.flush()
  const { say, headline } = await practise(list, { earlier })
  say('chat')
  expect(headline()).toBe('Found with the pins')
})

test('a new sitting does not wipe a hint', async () => {
  const { app, disk, begin } = await practise(listOf('le chat=cat'))
  hint(app)
  await begin('usual')
  expect(disk.records).toMatchObject([{ round: { moves: [{ type: 'hint' }, { type: 'end' }] } }])
})

test('a word that is never found comes three times', async () => {
  const { disk, app, next, facts } = await practise(listOf('le chat=cat'))
  for (let time = 0; time < 3; time++) {
    expect(app.commands.run).not.toHaveBeenCalled()
    showWord(app)
    await next()
  }
  expect(app.commands.run).toHaveBeenCalled()
  expect(disk.records).toHaveLength(3)
  expect(facts()).toMatchObject([{ grade: 'shown' }])
})

test('a sitting is 15 words, the due ones first; or a part, the next new ones or the hard ones', async () => {
  vi.useFakeTimers({ now: Date.UTC(2026, 2, 1, 12), toFake: ['Date'] })
  const list = listOf(many(40))
  const written = (from, to) => list.entries.slice(from, to).map((entry) => entry.written)
  const { words, finish, begin } = await practise(list)
  expect(words().sort()).toEqual(written(0, 15))
  await finish(['xab', 'xag'])
  vi.setSystemTime(Date.UTC(2026, 2, 2, 12))
  await begin('usual')
  expect([words().slice(0, 2).sort(), words().slice(2).sort()]).toEqual([
    ['xab', 'xag'],
    written(15, 28),
  ])
  await begin('fresh')
  expect(words().sort()).toEqual(written(15, 30))
  await begin('hard')
  expect(words().sort()).toEqual(['xab', 'xag'])
  await begin('usual', { part: 'Week 1' })
  expect(words()).toEqual(['xab'])
})

test('the other direction asks a meaning, and has a progress of its own', async () => {
  const list = listOf('la maison=the house, home|le loup')
  const { asked, words, say, headline, next, facts, begin } = await practise(list)
  await begin('usual', { reversed: true })
  expect([words(), asked().clue]).toEqual([['la maison'], 'la maison'])
  say('home', 'house')
  expect(headline()).toBe('Right first time')
  await next()
  expect(facts()).toMatchObject([{ reversed: true }])
  await begin('fresh')
  expect(words()).toHaveLength(2)
})

test.each([
  ['das Haus', 'de', 'HAUS'],
  ['rumah', 'und', 'RUMAH'],
])('the meaning %s is asked in the language %s', async (meaning, answerLanguage, secret) => {
  const { table, begin } = await practise(listOf(`la maison=${meaning}`))
  await begin('usual', { reversed: true })
  expect(table.play).toMatchObject({ mode: { answerLanguage }, round: { secret } })
})

test.each([
  ['la pêche', {}, [], 'Meaning: un fruit'],
  ['le péché', {}, [], 'Remember the word, then type it: P, E acute, C, H, E acute.'],
  ['le péché', { speak: 'before' }, [], /^Remember the word/],
  ['le péché', { speak: 'before' }, ['a French voice'], 'le, 5 letters'],
  ['le lion=lion', {}, [], /^Remember the word/],
])('there is something to go on for %s, with %j and %j', async (text, more, voices, line) => {
  const settings = { ...USUAL_SETTINGS, ...more }
  const { app, table } = await practise(listOf(text), { settings, voices })
  expect(clueLines(app, table.play)[1]).toMatch(line)
})

test('what is shown beside the fields does not hold the answer', async () => {
  const { app, table } = await practise(listOf('das Haus, die Häuser=house', { language: 'de' }))
  expect(clueLines(app, table.play).at(-1)).toBe('das, 4 letters, , die …')
})

test('removed words are not asked, and a list that is out of reach plays on', async () => {
  const list = listOf(many(4))
  const { app, shelf, words, say, next, disk, table } = await practise(list)
  const [inPlay, second, third, fourth] = words()
  say('zzz')
  shelf.list = {
    ...list,
    entries: list.entries.filter(({ written }) => ![inPlay, third].includes(written)),
  }
  await practising.followList(app)
  expect([words(), disk.records]).toEqual([[second, fourth], []])
  shelf.list = undefined
  say(second)
  await next()
  expect(words()).toEqual([fourth])
  shelf.list = listOf('le chat=cat')
  await practising.followList(app)
  expect(words()).toEqual(['le chat'])
  shelf.list = null
  await practising.followList(app)
  expect(table.remark.text).toBe('“__proto__” was removed.')
  expect(Object.keys(table.plays)).toEqual(['words-4'])
})

test('a round is exported and read back, whatever its letters', async () => {
  const { say, disk } = await practise(listOf('ταΐζω, -σα=to feed', { language: 'el' }))
  say('ταιζω', 'ταΐζω')
  const [{ playerId: _, ...record }] = disk.records
  const cells = Object.fromEntries(makeRow(record, 'Kim').map((cell, at) => [COLUMNS[at], cell]))
  expect(cells).toMatchObject({
    game: 'practice',
    secret: '[ΤΑΐΖΩ]',
    entry: '[ταΐζω, -σα]',
    asked: 'word',
  })
  expect(readRow(cells, record.date)).toMatchObject({ ...record, playerName: 'Kim' })
})
