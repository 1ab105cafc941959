import { IntlMessageFormat } from 'intl-messageformat'
import english from './messages/en'

export type MessageKey = keyof typeof english
export type Messages = Record<MessageKey, string>
export type Values = Record<string, string | number>

/** A sentence that is yet to be put into a language, as it crosses from main to the window. */
export interface Message {
  key: MessageKey
  values?: Values
}

export interface Translator {
  (key: MessageKey, values?: Values): string
  language: string
}

// Only hour skeletons use the resolved locale, and we have none. Finding it loads all of ICU's
// locales, which would slow the start.
IntlMessageFormat.resolveLocale = () => undefined

/**
 * Messages are ICU MessageFormat, and English stands in for a missing one. Values are inserted as
 * they are, and never parsed.
 */
export function makeTranslator(language: string, messages: Partial<Messages> = {}): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>()
  const translate = (key: MessageKey, values?: Values): string => {
    const message = messages[key] ?? english[key]
    if (!message.includes('{')) return message
    const format =
      formats.get(key) ?? new IntlMessageFormat(message, language, undefined, { ignoreTag: true })
    formats.set(key, format)
    return String(format.format(values))
  }
  return Object.assign(translate, { language })
}
