import { languageName } from '../../../core/text/languages'
import type { Message, Translator } from '../../../core/text/translator'
import { systemOf } from './system'
import type { Voices } from './voices.svelte'

const SYSTEM = systemOf(navigator.platform)

/** Chromium passes no volume on to speech-dispatcher. */
export const VOLUME_IS_IGNORED = SYSTEM === 'linux'

/** How to get a voice, if there is none at all or none for one of these languages. */
export function voiceAdvice(
  t: Translator,
  voices: Voices,
  languages: string[],
): Message | undefined {
  const advice = t(`access.noVoice.${SYSTEM}`)
  if (voices.state === 'missing') return { key: 'access.noVoice.any', values: { advice } }
  const lacking = voices.state === 'ready' && languages.find((one) => voices.of(one).length === 0)
  if (!lacking) return undefined
  const language = languageName(lacking, t.language)
  return { key: 'access.noVoice.language', values: { language, advice } }
}
