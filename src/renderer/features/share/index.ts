import { mayHoldCode } from '../../../core/share/prefix'
import type { App, Feature } from '../feature'

export function share(app: App): Feature {
  const { dialogs } = app
  return {
    commands: {
      challenge: () => dialogs.open(() => import('./ChallengeDialog.svelte')),
      enterCode: () => dialogs.open(() => import('./EnterCodeDialog.svelte')),
      copyResult: async () => (await import('./challenges')).copyResult(app),
    },
    takePaste(text) {
      if (!mayHoldCode(text)) return false
      void import('./challenges').then(({ playCode }) => playCode(app, text))
      return true
    },
  }
}
