import { app } from 'electron'
import type { Reply } from '../../core/api/verb'
import { fail } from '../../core/basics/result'
import { DEFAULT_LANGUAGE, LANGUAGES, matchLanguage } from '../../core/text/languages'
import type { Flags } from './flags'

interface Parsed {
  flags: Flags
  checked: Reply<void>
}

/** `app.getLocale` would not do: `--lang` is Chromium's switch too. */
export function systemLanguage(): string {
  return matchLanguage(app.getPreferredSystemLanguages()) ?? DEFAULT_LANGUAGE
}

/** Turns `--lang de-CH` into `de`, and adds the language in which to answer. */
export function checkLanguage({ flags, checked }: Parsed): Parsed & { language: string } {
  if (flags.lang === undefined) return { flags, checked, language: systemLanguage() }
  const lang = matchLanguage([flags.lang])
  if (lang) return { flags: { ...flags, lang }, checked, language: lang }
  const values = { value: flags.lang, known: LANGUAGES.join(', ') }
  return {
    flags,
    checked: fail({ key: 'cli.unknownLanguage', values }),
    language: systemLanguage(),
  }
}
