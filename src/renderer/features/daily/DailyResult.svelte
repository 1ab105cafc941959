<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import Streak from './Streak.svelte'

  const { play }: { play: Play } = $props()
</script>

{#if play.round.origin === 'daily' && !play.unrecorded}
  {#key play.roundId}<Streak {play} />{/key}
{/if}
