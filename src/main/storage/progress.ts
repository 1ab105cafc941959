import * as z from 'zod'
import { settledSchema, TOPIC_NAMES, type Facts, type Settled } from '../../core/game/facts'
import { stampSchema } from '../../core/game/schema'
import { KEPT } from '../../core/kept'
import { PROGRESS_TOPICS, type PlayerProgress, type ProgressChange } from '../../core/progress'
import type { Stamp } from '../../core/basics/stamp'
import type { DataFolder } from './data-folder'
import { EntryFile, schemaIn } from './entry-file'

const SCHEMAS = {
  ...PROGRESS_TOPICS,
  ...KEPT,
  fact: stampSchema.extend({ settled: settledSchema }),
  removedList: z.boolean(),
}

/** `progress.json`: what is remembered of each player beside their results. */
export class ProgressFile extends EntryFile {
  constructor(folder: DataFolder) {
    super(folder, 'progress.json', 'data.damaged.progress', (topic) => schemaIn(SCHEMAS, topic))
  }

  of(playerId: string): PlayerProgress {
    const topics = Object.keys(PROGRESS_TOPICS)
    return Object.fromEntries(
      topics.map((topic) => [topic, Object.fromEntries(this.list(playerId, topic))]),
    ) as PlayerProgress
  }

  keep(playerId: string, { topic, key, value }: ProgressChange): void {
    this.set(playerId, topic, key, value)
  }

  settle(playerId: string, id: string, { date, time, offset }: Stamp, settled: Settled): void {
    const { match } = settled
    for (const owner of match ? [match.winner, match.loser] : [playerId]) {
      this.set(owner, 'fact', id, { date, time, offset, settled })
    }
  }

  facts(playerId: string): Facts {
    const lines = this.list<Stamp & { settled: Settled }>(playerId, 'fact')
    const of = (topic: keyof Settled): unknown[] =>
      lines.flatMap(([id, { settled, ...stamp }]) =>
        settled[topic] ? { id, ...stamp, value: settled[topic] } : [],
      )
    return Object.fromEntries(TOPIC_NAMES.map((topic) => [topic, of(topic)])) as Facts
  }
}
