import { app } from 'electron'
import { join } from 'node:path'
import { loadTranslator } from '../../core/text/languages'
import type { Context } from './context'
import type { Folders } from '../storage/folders'
import { describeShippedWord, loadShippedWords } from '../disk/shipped-words'
import { ListFiles } from '../storage/list-files'
import { Storage } from '../storage/storage'
import { systemCountry } from '../window/country'

export function makeContext(
  { dataFolder, players, history, plays, progress, folder }: Storage,
  language: () => string,
  front: Pick<Context, 'window' | 'send' | 'playsByEar'>,
): Context {
  const wordlists = join(app.getAppPath(), 'wordlists')
  return {
    dataFolder,
    players,
    history,
    plays,
    progress,
    listFiles: new ListFiles(folder, progress),
    facts: async (playerId) => progress.facts(playerId),
    country: systemCountry(),
    translator: () => loadTranslator(language()),
    loadWords: (...list) => loadShippedWords(wordlists, ...list),
    describeWord: (...word) => describeShippedWord(wordlists, ...word),
    ...front,
  }
}

export async function windowlessContext(
  { data, local }: Folders,
  language: string,
  onNotice?: Storage['onNotice'],
): Promise<Context> {
  const front = { window: () => null, send: () => {} }
  const storage = new Storage(data, local)
  if (onNotice) storage.onNotice = onNotice
  await storage.read()
  return makeContext(storage, () => language, front)
}
