import { MAX_FILE_BYTES } from '../../core/basics/file-limit'
import type { App } from '../features/feature'

/** Enough to hold the heading of a file of statistics, also in UTF-16. */
const START_BYTES = 200_000

/** What a drop on the window does. */
export async function openFiles({ api, commands, features }: App, files: File[]): Promise<void> {
  const [file] = files
  if (!file) return
  // A folder can be dropped, but not read. The feature that is given it says so.
  const isTable = files.length === 1 && /\.(csv|tsv|txt)$/i.test(file.name)
  const start = isTable && (await bytesOf(file, START_BYTES).catch(() => null))
  if (start && (await api.isStatistics(start))) {
    const bytes = await bytesOf(file, MAX_FILE_BYTES + 1)
    void commands.run('importCsv', { fileName: file.name, bytes })
  } else features.some((feature) => feature.takeFiles?.(files))
}

/** The same for files on the command line, or from "Open with". */
export async function openGivenFiles(app: App): Promise<void> {
  const given = await app.api.givenFiles()
  await openFiles(
    app,
    given.map(({ fileName, bytes }) => new File([bytes], fileName)),
  )
}

async function bytesOf(file: File, most: number): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await file.slice(0, most).arrayBuffer())
}
