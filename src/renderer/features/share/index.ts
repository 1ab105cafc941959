import { mayHoldCode } from '../../../core/share/prefix'
import { view, type App, type Feature } from '../feature'
import ShareResult from './ShareResult.svelte'

export function share(app: App): Feature {
  const { dialogs } = app
  return {
    commands: {
      challenge: () => dialogs.open(() => import('./ChallengeDialog.svelte')),
      enterCode: () => dialogs.open(() => import('./EnterCodeDialog.svelte')),
      copyResult: async (past) => (await import('./challenges')).copyResult(app, past),
    },
    views: { result: view(ShareResult) },
    takePaste(text) {
      if (!mayHoldCode(text)) return false
      void import('./challenges').then(({ playCode }) => playCode(app, text))
      return true
    },
  }
}
