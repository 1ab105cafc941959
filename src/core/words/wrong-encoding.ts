import { LANGUAGES } from '../text/languages'

/** UTF-8 that was read as Windows-1252 and saved again, or a letter that is already lost. */
const GARBLED = /[ÃÂÅ][\u0080-\u00bf\u2010-\u2122ŒœŠšŸ]|[\u0080-\u009f\uFFFD]/
/** What the accents of an older Mac or of DOS become. None of our languages has these letters. */
const STRAY = /[ŠšŽžŸƒˆ˜]|\p{L}[§†‡‰„‚¤¢£€]\p{L}|™\p{L}/u
/** Cyrillic or Greek, and Polish, as Windows saves them. */
const OTHER_SCRIPT = /[À-ÖØ-öø-ÿ]{4}|\p{L}[³¹]\p{Ll}|[\p{L}³¹]¿/u
/** These are also punctuation, so they count only in a word. */
const STRAY_IN_WORD = /\p{L}[?¡•…–—”“]\p{Ll}|\p{Ll}[§‡¢‚]$|^[€…†‡]\p{Ll}/u
const STRAY_IN: Record<string, RegExp> = { es: /œ/, de: /[aeiou]á/ }

/** Whether any text shows that its file was not in the encoding that it seemed to be in. */
export function isGarbled(text: string): boolean {
  return GARBLED.test(text) || STRAY.test(text) || OTHER_SCRIPT.test(text)
}

export function isGarbledWord(word: string, language: string): boolean {
  if (!LANGUAGES.includes(language)) return GARBLED.test(word)
  return isGarbled(word) || STRAY_IN_WORD.test(word) || (STRAY_IN[language]?.test(word) ?? false)
}
