import { statusOf } from '../../../core/game/round'
import { CHILD_GAME, CHILD_SETTINGS } from '../../../core/lessons/child'
import { view, type App, type Feature } from '../feature'
import { Guide } from './guide.svelte'
import GuideArrow from './GuideArrow.svelte'
import GuideCard from './GuideCard.svelte'

export function guide(app: App): Feature {
  const { session, game, dialogs, t } = app
  const guide = new Guide(app)

  async function childStart(): Promise<void> {
    const started = await game.start(CHILD_GAME)
    dialogs.closeAll()
    if (started) await session.change(CHILD_SETTINGS)
  }

  return {
    commands: { childStart },
    views: { aside: view(GuideCard, { guide }), key: view(GuideArrow, { guide }) },
    hear(event) {
      if (!guide.on) return
      // From the second row on the guide reasons for the player, so the round sets no best.
      if (event.type === 'evaluated' && !statusOf(event.play.round).hinted) game.hint()
      if (event.type !== 'finished' || statusOf(event.play.round).outcome !== 'won') return
      guide.stop()
      game.showRemark(t('guide.done'))
    },
  }
}
