import { IntlMessageFormat, type Formatters } from 'intl-messageformat'
import english from './messages/en'

export type MessageKey = Exclude<keyof typeof english, '__proto__'>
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

function shared<Args extends unknown[], Made>(
  make: (...args: Args) => Made,
): (...args: Args) => Made {
  const made = new Map<string, Made>()
  return (...args) => {
    const key = JSON.stringify(args)
    if (!made.has(key)) made.set(key, make(...args))
    return made.get(key)!
  }
}

const numberFormat = shared(
  (locale?: string | string[], options?: object) => new Intl.NumberFormat(locale, options),
)

const FORMATTERS: Formatters = {
  // The first number format takes 14 ms to set up, and the first board has only small numbers.
  getNumberFormat(locale, options) {
    const format = (value: number): string =>
      !options && /^\d{1,3}$/.test(`${value}`)
        ? `${value}`
        : numberFormat(locale, options).format(value)
    return { format } as Intl.NumberFormat
  },
  getDateTimeFormat: shared((locale, options) => new Intl.DateTimeFormat(locale, options)),
  getPluralRules: shared((locale, options) => new Intl.PluralRules(locale, options)),
}

/**
 * Messages are ICU MessageFormat, and English stands in for a missing one. Values are inserted as
 * they are, and never parsed.
 */
export function makeTranslator(language: string, messages: Partial<Messages> = {}): Translator {
  const formats = new Map<MessageKey, IntlMessageFormat>()
  const options = { ignoreTag: true, formatters: FORMATTERS }
  const translate = (key: MessageKey, values?: Values): string => {
    const message = messages[key] ?? english[key]
    if (!message.includes('{')) return message
    const format = formats.get(key) ?? new IntlMessageFormat(message, language, undefined, options)
    formats.set(key, format)
    return String(format.format(values))
  }
  return Object.assign(translate, { language })
}
