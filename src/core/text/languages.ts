import type { Messages, Translator } from './translator'

/** Each language's index gathers its topics, so that they load as one script. */
const FOLDERS = import.meta.glob<Record<string, Partial<Messages>>>(
  ['./messages/*/index.ts', '!./messages/en/index.ts'],
  { import: 'default' },
)

export const DEFAULT_LANGUAGE = 'en'

/** One for each folder of messages. */
export const LANGUAGES: readonly string[] = [
  DEFAULT_LANGUAGE,
  ...Object.keys(FOLDERS).map((path) => path.slice('./messages/'.length, -'/index.ts'.length)),
].sort()

/** Takes tags such as `de-CH` or `fr_FR.UTF-8`, and gives the first that we speak. */
export function matchLanguage(tags: readonly string[]): string | undefined {
  return tags
    .map((tag) => tag.toLowerCase().replace(/[-_.].*/, ''))
    .find((language) => LANGUAGES.includes(language))
}

export async function loadTranslator(language: string): Promise<Translator> {
  const topics = await FOLDERS[`./messages/${language}/index.ts`]?.()
  // Main mostly has nothing to say, and then starts without any messages.
  const { makeTranslator } = await import('./translator')
  const messages = Object.assign(Object.create(null), ...Object.values(topics ?? {}))
  return makeTranslator(language, messages)
}

/** A language's name as it stands in a sentence: `German`, but `allemand`. */
export function languageName(language: string, inLanguage: string): string {
  return new Intl.DisplayNames(inLanguage, { type: 'language' }).of(language) ?? language
}

/** A language's name on its own, by default in that language itself: `Français`. */
export function languageLabel(language: string, inLanguage: string = language): string {
  const name = languageName(language, inLanguage)
  return name.charAt(0).toUpperCase() + name.slice(1)
}
