import { app } from 'electron'
import { join } from 'node:path'
import { countryOf } from '../../core/country'
import { loadTranslator } from '../../core/text/languages'
import type { Context } from './context'
import type { Folders } from '../storage/folders'
import { describeShippedWord, loadShippedWords } from '../disk/shipped-words'
import { Storage } from '../storage/storage'
import { systemLocales } from '../window/locales'

export function makeContext(
  storage: Storage,
  language: () => string,
  front: Pick<Context, 'window' | 'send' | 'playsByEar'>,
): Context {
  const wordlists = join(app.getAppPath(), 'wordlists')
  const { players, history, plays, listFiles } = storage
  return {
    dataFolder: storage.folders.data,
    storage,
    players,
    history,
    plays,
    listFiles,
    facts: (playerId) => storage.facts(playerId),
    get country() {
      return countryOf(systemLocales())
    },
    translator: () => loadTranslator(language()),
    loadWords: (...list) => loadShippedWords(wordlists, ...list),
    describeWord: (...word) => describeShippedWord(wordlists, ...word),
    ...front,
  }
}

export async function windowlessContext(
  folders: Folders,
  language: string,
  onNotice?: Storage['onNotice'],
): Promise<Context> {
  const front = { window: () => null, send: () => {} }
  const storage = new Storage(folders)
  if (onNotice) storage.onNotice = onNotice
  await storage.read()
  return makeContext(storage, () => language, front)
}
