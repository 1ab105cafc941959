import { dialogs } from '../../state/dialogs.svelte'
import { table } from '../../state/table.svelte'

/** Hears the sentence that says what was done, also if its dialog was closed before the end. */
export type Done = (sentence: string) => void

const onTable: Done = (sentence) => table.tell(sentence)

export async function exportCsv(done: Done = onTable): Promise<void> {
  await dialogs.open(() => import('./ExportDialog.svelte'), { done })
}

export async function importCsv(done: Done = onTable): Promise<void> {
  await dialogs.open(() => import('./ImportDialog.svelte'), { done })
}
