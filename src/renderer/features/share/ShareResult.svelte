<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import SideBySide from './SideBySide.svelte'

  const { play }: { play: Play } = $props()
  const sender = $derived('sender' in play.mode ? play.mode.sender : undefined)
</script>

{#if sender?.result}
  {#key play.roundId}
    <SideBySide {play} name={sender.name} theirs={sender.result} />
  {/key}
{/if}
