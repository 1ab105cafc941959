<script lang="ts">
  import { untrack } from 'svelte'
  import { gameOf } from '../../../core/game/games'
  import { isRecorded, isResumable } from '../../../core/game/modes'
  import type { Play } from '../../../core/game/play'
  import { statusOf } from '../../../core/game/round'
  import { setupKey } from '../../../core/game/setup'
  import Celebration from '../../shared/controls/Celebration.svelte'
  import { useApp } from '../feature'

  const { play }: { play: Play } = $props()
  const { api, speech, t, table } = useApp()
  let text: string | undefined = $state()

  async function news(): Promise<string[]> {
    const { series } = gameOf(play.setup.game)
    // A tally has no end, so its record is told in the round that passes the old one.
    const isTally = series === 'tally'
    const { outcome, hinted } = statusOf(play.round)
    const isDue = isTally ? outcome === 'won' && !hinted : !isResumable(play)
    if (!isRecorded(play) || !isDue) return []
    const record = await api.newRecord({
      playerId: table.playerOf(play).id,
      key: setupKey(play.setup),
      id: series === 'single' ? play.roundId : play.seriesId,
    })
    if (!record || (isTally && record.value > record.before + 1)) return []
    text = t(`ending.record.${record.of}`, { value: record.value, before: record.before })
    return [text]
  }

  $effect(() => void speech.sayWhenKnown(untrack(news)))
</script>

{#if text}<Celebration id="record {play.roundId}" {text} />{/if}
