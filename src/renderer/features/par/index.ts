import { rowOf } from '../../../core/game/modes'
import type { Play } from '../../../core/game/play'
import { isRoundOver } from '../../../core/game/series'
import { view, type App, type Feature } from '../feature'
import ParResult from './ParResult.svelte'
import { praiseText } from './wording'

export function par({ pars, session, speech, t, table }: App): Feature {
  function said(play: Play | null): string[] {
    const par = play && pars.inPlay(play)
    if (!play || !par) return []
    const praise = isRoundOver(play) && rowOf(play.mode).againstPar && praiseText(t, play, par)
    return [t('par.spoken', { par }), ...(praise ? [praise] : [])]
  }

  return {
    views: { result: view(ParResult) },
    describeStatus: () => said(table.play),
    hear(event) {
      if (event.type === 'finished' || (event.type === 'opened' && !session.settings.shortSpeech))
        for (const text of said(event.play)) speech.say(text)
    },
  }
}
