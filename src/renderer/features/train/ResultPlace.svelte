<script lang="ts">
  import type { Play } from '../../../core/game/play'
  import type { Trainer } from './trainer.svelte'

  const { play, load }: { play: Play; load: () => Promise<Trainer> } = $props()
</script>

{#if play.mode.kind === 'training'}
  {#await Promise.all([load(), import('./ResultLine.svelte')]) then [trainer, { default: Line }]}
    {#if trainer.finished?.roundId === play.roundId}
      <Line {...trainer.finished} endsDay={!!play.mode.endsDay} />
    {/if}
  {/await}
{/if}
