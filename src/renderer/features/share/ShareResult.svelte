<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import SideBySide from './SideBySide.svelte'

  const { play }: { play: Play } = $props()
</script>

{#if play.sender?.result}
  {#key play.roundId}
    <SideBySide {play} name={play.sender.name} theirs={play.sender.result} />
  {/key}
{/if}
