import type { Reply } from '../../core/api/verb'
import { ok } from '../../core/basics/result'
import type { Handout } from '../../core/class/files'
import type { OwnList } from '../../core/words/own-list'
import { isSameEntry } from '../../core/words/versions'
import { addList, changeList, freeName, readLists, replaceList, type Stored } from '../lists/store'
import type { ListFiles } from '../storage/list-files'

/** Version 1 did not note where a list came from. One that is untouched since, and mostly the same, is taken to be the teacher's. */
function wasHandedOut({ list, record }: Stored, { entries, older }: Handout): boolean {
  const kept = list.entries.filter((entry) => entries.some((one) => isSameEntry(entry, one)))
  return !older && record.changed === 0 && kept.length > list.entries.length / 2
}

/**
 * Keeps a hand-out's list. One that came in an earlier hand-out of it is brought up to date, and a
 * list that somebody made here is never changed.
 */
export async function takeHandout(folder: ListFiles, file: Handout): Promise<Reply<OwnList>> {
  const { id, name, saved, settings, language, entries } = file
  const handout = { id, name, saved, settings }
  const shelf = await readLists(folder)
  const holdsThem = (list: OwnList): boolean =>
    list.entries.length === entries.length &&
    list.entries.every((entry, at) => isSameEntry(entry, entries[at]))

  const taken = shelf.stored.find(({ list }) => list.handout?.id === id)
  if (taken) {
    if (Date.parse(saved) < Date.parse(taken.list.handout?.saved ?? '')) return ok(taken.list)
    const update = holdsThem(taken.list) ? changeList : replaceList
    return update(folder, taken, { language, entries, handout })
  }
  // The teacher may try her own hand-out.
  const own = shelf.stored.find(({ list }) => list.id === id)
  if (own && holdsThem(own.list)) return ok(own.list)
  if (own && wasHandedOut(own, file)) return replaceList(folder, own, { entries, handout })
  // The id of an older file is only its name, which another list may have had.
  const isOthers = (wanted: string): boolean =>
    shelf.stored.some(({ list }) => list.id === wanted) ||
    (!!file.older && folder.isRemoved(wanted))
  let free = id
  while (isOthers(free)) free += '+'
  const list = { id: free, name: freeName(name, shelf.stored), language, entries }
  if (folder.isRemoved(list.id)) await folder.setRemoved(list.id, false)
  return addList(folder, shelf, { ...list, handout })
}
