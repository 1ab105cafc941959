import { crc32 } from 'node:zlib'
import { MAX_ID_LENGTH } from '../../core/game/schema'
import type { GameRecord } from '../../core/stats/record'

/**
 * Tells repeats from new rounds. Two computers can finish one saved round in different ways: those
 * records share their id, and both count.
 */
export class SeenRounds {
  /** By id, a checksum of how the round went. */
  private readonly courses = new Map<string, number>()

  constructor(records: readonly GameRecord[] = []) {
    for (const record of records) this.add(record)
  }

  get size(): number {
    return this.courses.size
  }

  /** null for a repeat; else the record, under an id of its own if another course had its id. */
  add(record: GameRecord): GameRecord | null {
    const course = courseOf(record)
    const first = this.courses.get(record.id)
    if (first === course) return null
    const id = first === undefined ? record.id : secondId(record.id, course)
    if (this.courses.has(id)) return null
    this.courses.set(id, course)
    return id === record.id ? record : { ...record, id }
  }
}

function secondId(id: string, course: number): string {
  const suffix = `-${course.toString(36)}`
  return id.slice(0, MAX_ID_LENGTH - suffix.length) + suffix
}

/** An imported summary has no moves, and only a played round can have been saved half way. */
function courseOf(record: GameRecord): number {
  if (record.kind !== 'played') return 0
  let course = ''
  for (const move of record.round.moves) course += move.type === 'guess' ? move.code : move.type
  return crc32(course) >>> 2
}
