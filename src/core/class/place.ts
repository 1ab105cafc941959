import type { PracticeStep } from '../game/mode'
import type { Translator } from '../text/translator'

/** `7 of 20`, or how many words have come back. */
export function placeText(t: Translator, { place, total }: PracticeStep): string {
  return place === undefined
    ? t('class.again', { count: total })
    : t('class.place', { place, total })
}
