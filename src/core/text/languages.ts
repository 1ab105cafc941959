import { english } from './english'
import { makeTranslator, type Messages, type Translator } from './translator'

const FILES = import.meta.glob<Partial<Messages>>('./messages/*.json', { import: 'default' })

export const DEFAULT_LANGUAGE = 'en'

/** One for each message file. */
export const LANGUAGES: readonly string[] = Object.keys(FILES).map((path) =>
  path.slice('./messages/'.length, -'.json'.length),
)

/** Takes tags such as `de-CH` or `fr_FR.UTF-8`, and gives the first that we speak. */
export function matchLanguage(tags: readonly string[]): string | undefined {
  return tags
    .map((tag) => tag.toLowerCase().replace(/[-_.].*/, ''))
    .find((language) => LANGUAGES.includes(language))
}

export async function loadTranslator(language: string): Promise<Translator> {
  const messages = await FILES[`./messages/${language}.json`]?.()
  return makeTranslator(language, { ...english, ...messages })
}

/** A language's name, by default in that language itself: `Deutsch`. */
export function languageName(language: string, inLanguage: string = language): string {
  const name = new Intl.DisplayNames(inLanguage, { type: 'language' }).of(language) ?? language
  return name.charAt(0).toUpperCase() + name.slice(1)
}
