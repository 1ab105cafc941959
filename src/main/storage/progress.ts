import { PROGRESS_TOPICS, type PlayerProgress, type ProgressChange } from '../../core/progress'
import type { DataFolder } from './data-folder'
import { EntryFile, schemaIn } from './entry-file'

/** `progress.json`: what is remembered of each player beside their results. */
export class ProgressFile extends EntryFile {
  constructor(folder: DataFolder) {
    super(folder, 'progress.json', 'data.damaged.progress', (topic) =>
      schemaIn(PROGRESS_TOPICS, topic),
    )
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
}
