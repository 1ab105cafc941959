export type VoiceInfo = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'default' | 'localService'>

/** eSpeak lists each accent again with a hundred timbres, as `German+Adam`. */
function isTimbre(voice: VoiceInfo): boolean {
  return voice.name.includes('+')
}

/**
 * The voice that macOS takes for each accent of our languages. Chromium marks only that of the
 * system's language, and lists the rest by name, novelties such as Albert and Eddy first.
 */
const APPLE_DEFAULTS =
  /^(Samantha|Daniel|Karen|Moira|Rishi|Tessa|Anna|M[oó]nica|Paulina|Thomas|Am[eé]lie|Alice|Xander|Ellen)($| \()/

function tagOf(voice: VoiceInfo): string {
  return voice.lang.toLowerCase().replaceAll('_', '-')
}

/**
 * The voices worth offering for a language, the best first: the system's default, then the accents
 * of `regions` (tags such as `en-GB`), then the language's own. Timbres come for the best accent
 * alone, and voices that would send the text to a server not at all.
 */
export function voicesFor<V extends VoiceInfo>(
  all: readonly V[],
  language: string,
  regions: readonly string[],
): V[] {
  const own = all.filter((voice) => voice.localService && tagOf(voice).split('-')[0] === language)
  const likely = `${language}-${new Intl.Locale(language).maximize().region}`
  const wanted = [...regions, language, likely].map((tag) => tag.toLowerCase())
  const rank = (voice: V): number => {
    const place = wanted.indexOf(tagOf(voice))
    if (voice.default) return -1
    return place < 0 ? wanted.length : place
  }
  const isUsual = (voice: V): number => Number(voice.default || APPLE_DEFAULTS.test(voice.name))
  const accents = own
    .filter((voice) => !isTimbre(voice))
    .sort((a, b) => isUsual(b) - isUsual(a) || rank(a) - rank(b))
  const best = accents[0] ?? own[0]
  return [...accents, ...own.filter((voice) => isTimbre(voice) && voice.lang === best?.lang)]
}
