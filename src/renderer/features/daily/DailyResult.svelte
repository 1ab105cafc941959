<script lang="ts">
  import type { Play } from '../../../core/game/play'

  const { play }: { play: Play } = $props()
</script>

{#if play.round.origin === 'daily' && !play.unrecorded}
  {#await import('./Streak.svelte') then { default: Streak }}
    {#key play.roundId}<Streak {play} />{/key}
  {/await}
{/if}
