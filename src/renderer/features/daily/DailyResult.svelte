<script lang="ts">
  import { isIn, type Play } from '../../../core/game/play'
  import Streak from './Streak.svelte'

  const { play }: { play: Play } = $props()
</script>

{#if isIn(play, 'daily')}
  {#key play.roundId}<Streak {play} />{/key}
{/if}
