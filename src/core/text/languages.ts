import english from './messages/en.json'
import { makeTranslator, type Messages, type Translator } from './translator'

const FILES = import.meta.glob<Partial<Messages>>(['./messages/*.json', '!./messages/en.json'], {
  import: 'default',
})

export const DEFAULT_LANGUAGE = 'en'

/** One for each message file. */
export const LANGUAGES: readonly string[] = [
  DEFAULT_LANGUAGE,
  ...Object.keys(FILES).map((path) => path.slice('./messages/'.length, -'.json'.length)),
].sort()

/** Always loaded: it also stands in for any message that a language lacks. */
export const inEnglish: Translator = makeTranslator(DEFAULT_LANGUAGE, english)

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
