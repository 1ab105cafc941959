import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, describe, expect, onTestFinished, test } from 'vitest'
import { USUAL_SETTINGS } from '../../../../src/core/game/practice'
import { readClassFile } from '../../../../src/main/class/files'
import { takeHandout } from '../../../../src/main/class/handout'
import {
  changeList,
  findList,
  readLists,
  removeList,
  replaceList,
  saveList,
} from '../../../../src/main/lists/store'
import { listFilesAt } from './support'

function newFolder() {
  const path = mkdtempSync(join(tmpdir(), 'pinwise-lists-'))
  onTestFinished(() => rmSync(path, { recursive: true }))
  return listFilesAt(path)
}

let folder
beforeEach(() => void (folder = newFolder()))

const entriesOf = (text) =>
  text.split(', ').map((pair) => {
    const [written, meaning] = pair.split('=')
    return { written, ...(meaning && { meaning }) }
  })
const save = async (text, existing = 'merge', name = 'Pets') =>
  (await saveList(folder, { name, language: 'fr', entries: entriesOf(text) }, existing)).value
const lists = async () => (await readLists(folder)).stored.map(({ list }) => list)
const stored = async (from = folder) => (await findList(from, 'Pets')).value

test.each([
  ['format-1', 'CHAT, DEUX, LOUP', 'CHAT DEUX LOUP'],
  ['format-2', 'le chat=cat, deux=two, l’ordinateur=computer', 'CHAT DEUX ORDINATEUR'],
])('a list of %s opens, and keeps its id when it is changed', async (release, entries, words) => {
  cpSync(`test/data-folders/${release}/data/wordlists`, folder.path, { recursive: true })
  const [old] = await lists()
  expect(old).toMatchObject({ entries: entriesOf(entries), words: words.split(' ') })
  const changed = await save('le chat=tomcat')
  expect(changed).toMatchObject({ id: old.id, words: old.words })
  expect(changed.entries[0]).toEqual({ written: 'le chat', meaning: 'tomcat' })
})

test('the file keeps the board spellings of the entries that the games by length can use', async () => {
  await save('la pêche, le péché, la pomme de terre, où')
  expect(JSON.parse(readFileSync(join(folder.path, 'pets.json'), 'utf8')).words).toEqual(['PECHE'])
  const latin = { name: 'Latin', language: 'la', entries: entriesOf('amicus') }
  expect((await saveList(folder, latin, 'merge')).value.words).toEqual([])
})

test('a replaced list keeps its id, and can be had back', async () => {
  const first = await save('le chat=cat')
  expect((await save('le chien', 'replace')).id).toBe(first.id)
  const now = await stored()
  expect((await replaceList(folder, now, now.record.replaced)).value).toEqual(first)
})

test('a removed list stays removed if its file comes back, and a namesake is another list', async () => {
  const first = await save('le chat')
  const text = readFileSync(join(folder.path, 'pets.json'))
  await removeList(folder, 'Pets')
  writeFileSync(join(folder.path, 'pets (conflict).json'), text)
  expect(await readLists(folder)).toMatchObject({
    stored: [],
    unreadable: [{ key: 'lists.stored.removed' }],
  })
  expect((await save('le chat')).id).not.toBe(first.id)
})

test.each(['pets.json', 'pets copy.json'])(
  'what two computers changed is merged by entry, with this one’s file as %s',
  async (ours) => {
    await save('le chat=cat, le chien=dog, le lapin')
    const other = newFolder()
    cpSync(folder.path, other.path, { recursive: true })
    const change = async (where, text) =>
      changeList(where, await stored(where), { entries: entriesOf(text) })
    await change(folder, 'le chat=tomcat, le lapin, la vache')
    await change(other, 'le chat=cat, le chien=dog, le lapin=rabbit, le cheval')
    const [mine, theirs] = [folder, other].map(({ path }) => readFileSync(join(path, 'pets.json')))
    for (const name of ['pets.json', 'pets copy.json']) {
      writeFileSync(join(folder.path, name), name === ours ? mine : theirs)
    }
    const merged = entriesOf('le chat=tomcat, le lapin=rabbit, la vache, le cheval')
    expect(new Set((await stored()).list.entries)).toEqual(new Set(merged))
    expect((await save('l’âne')).entries).toHaveLength(5)
    expect(readdirSync(folder.path)).toEqual(['pets.json'])
  },
)

describe('a hand-out', () => {
  const take = async (text, day = 1, id = 'teachers') => {
    const list = { id, name: 'Pets', language: 'fr', entries: entriesOf(text) }
    const saved = `2026-03-0${day}T09:00:00Z`
    return (
      await takeHandout(folder, { kind: 'handout', ...list, saved, settings: USUAL_SETTINGS })
    ).value
  }

  test('with one word mended is the same list, and an outdated one changes nothing', async () => {
    const first = await take('le chat, le chein')
    const mended = await take('le chat, le chien', 2)
    expect(mended).toMatchObject({ id: first.id, name: 'Pets', words: ['CHAT', 'CHIEN'] })
    await take('le chat, le chein')
    expect(await lists()).toEqual([mended])
  })

  test('leaves an own list alone, of its name and words or even of its id', async () => {
    const own = await save('le chat=my cat')
    expect((await take('le chat=cat')).name).toBe('Pets (2)')
    expect(await take('le chat=my cat', 1, own.id)).toEqual(own)
    const copy = await take('le chat', 1, own.id)
    expect(copy.id).not.toBe(own.id)
    expect((await stored()).list).toEqual(own)
  })

  test('that was taken with version 1 is still the same list when it is mended', async () => {
    cpSync('test/data-folders/format-2/data/wordlists', folder.path, { recursive: true })
    const [{ id }] = await lists()
    await take('le chat=cat, douze=twelve, l’ordinateur=computer', 1, id)
    expect(await lists()).toMatchObject([{ id, words: ['CHAT', 'DOUZE', 'ORDINATEUR'] }])
  })

  test('brings back its removed list', async () => {
    const first = await take('le chat')
    await removeList(folder, 'Pets')
    await take('le chat')
    expect(await lists()).toEqual([first])
  })

  test('of the older kind is taken once, with its written forms', async () => {
    const text = readFileSync('test/cases/class-files/Pets.pinwise', 'utf8')
    for (let time = 0; time < 2; time++)
      await takeHandout(folder, readClassFile('Pets.pinwise', Buffer.from(text)).value)
    expect(await lists()).toMatchObject([
      { entries: entriesOf('le chat=cat, le chien=dog, le lapin=rabbit') },
    ])
    const [first] = await lists()
    await removeList(folder, 'Pets')
    const namesake = await takeHandout(
      folder,
      readClassFile('Pets.pinwise', Buffer.from(text)).value,
    )
    expect(namesake.value.id).not.toBe(first.id)
  })
})
