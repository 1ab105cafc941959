import { pathToFileURL } from 'node:url'
import { pathIn, readJson } from './fetch'
import { CUSS, FRENCH_BADWORDS, type Source } from './sources'

async function load<T>(path: string): Promise<T> {
  return (await import(pathToFileURL(path).href)) as T
}

export async function readBlocklist(source: Source, language: string): Promise<string[]> {
  if (source === CUSS) {
    const file = language === 'en' ? 'index.js' : `${language}.js`
    return Object.keys((await load<{ cuss: object }>(pathIn(source, file))).cuss)
  }
  if (source === FRENCH_BADWORDS) {
    return (await load<{ default: string[] }>(pathIn(source, 'dist/array.js'))).default
  }
  return readJson<string[]>(source, `${language}.json`)
}
