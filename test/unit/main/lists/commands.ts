// Runs the commands for word lists in a folder that is new for each test.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, vi } from 'vitest'
import { GUEST } from '../../../../src/core/basics/players'
import { countryOf } from '../../../../src/core/country'
import { DEFAULT_SETTINGS } from '../../../../src/core/settings'
import { loadTranslator } from '../../../../src/core/text/languages'
import type { checkWords } from '../../../../src/main/cli/words'
import { loadShippedWords } from '../../../../src/main/disk/shipped-words'
import { listFilesAt } from './support'

vi.mock('../../../../src/main/lists/workbook-worker?modulePath', () => ({
  default: join(import.meta.dirname, 'workbook-worker.cjs'),
}))

const t = await loadTranslator('en')
export let home: string
export let folder: string

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'pinwise-lists-'))
  folder = join(home, 'wordlists')
})
afterEach(() => rmSync(home, { recursive: true }))

const loaded = new Map()
export const helpers = {
  translator: async () => t,
  loadWords: (language, kind) =>
    loaded.get(language) ??
    loaded.set(language, loadShippedWords('wordlists', language, kind)).get(language),
}

export async function run(
  command: typeof checkWords,
  path: string,
  lang: string | null = 'en',
  flags = {},
  country = countryOf({}),
) {
  const players = { current: () => GUEST, settingsOf: () => DEFAULT_SETTINGS }
  const context = { ...helpers, listFiles: listFilesAt(folder), dataFolder: home, players, country }
  const paths = { checkWords: path, importWords: path, exportWords: path }
  const reply = await command({ ...paths, lang: lang ?? undefined, ...flags }, context as never)
  return { ok: reply.ok, text: reply.ok ? reply.value : t(reply.error.key, reply.error.values) }
}

export function file(name: string, content: string | Uint8Array) {
  writeFileSync(join(home, name), content)
  return join(home, name)
}
