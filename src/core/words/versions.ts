// Two computers may each change a list. Every entry has the time of its last change, so their copies merge.
import { entryKey, type ListEntry } from './entry'

/** Times are milliseconds since 1970. An entry without one has never been changed. */
export interface Version {
  entries: (ListEntry & { changed?: number })[]
  /** The keys of the entries that were removed, and when. */
  removed: [key: string, changed: number][]
}

/** For each entry, its latest change or removal. The order is that of the first version. */
export function mergeVersions(versions: readonly Version[]): Version {
  const entries = new Map<string, Version['entries'][number]>()
  const removed = new Map<string, number>()
  for (const version of versions) {
    for (const entry of version.entries) {
      const key = entryKey(entry.written)
      const known = entries.get(key)
      if (!known || (entry.changed ?? 0) > (known.changed ?? 0)) entries.set(key, entry)
    }
    for (const [key, time] of version.removed)
      removed.set(key, Math.max(time, removed.get(key) ?? 0))
  }
  for (const [key, time] of removed) {
    if ((entries.get(key)?.changed ?? 0) < time) entries.delete(key)
  }
  return { entries: [...entries.values()], removed: [...removed] }
}

/** The version that holds these entries, with all that differs from the old one changed `now`. */
export function nextVersion(old: Version, entries: readonly ListEntry[], now: number): Version {
  const before = new Map(old.entries.map((entry) => [entryKey(entry.written), entry]))
  const after = new Map(entries.map((entry) => [entryKey(entry.written), entry]))
  const gone = [...before.keys()].map((key): [string, number] => [key, now])
  return {
    entries: [...after].map(([key, entry]) => {
      const known = before.get(key)
      return known && isSameEntry(known, entry) ? known : { ...entry, changed: now }
    }),
    removed: [...old.removed, ...gone].filter(([key]) => !after.has(key)),
  }
}

export function isSameEntry(a: ListEntry, b: ListEntry | undefined): boolean {
  return a.written === b?.written && a.meaning === b.meaning && a.part === b.part
}
