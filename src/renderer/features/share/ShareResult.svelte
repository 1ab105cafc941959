<script lang="ts">
  import type { Play } from '../../../core/game/play'

  const { play }: { play: Play } = $props()
</script>

{#if play.sender?.result}
  {#await import('./SideBySide.svelte') then { default: SideBySide }}
    {#key play.roundId}
      <SideBySide {play} name={play.sender.name} theirs={play.sender.result} />
    {/key}
  {/await}
{/if}
