<script lang="ts">
  import type { Guide } from './guide.svelte'

  const { guide, symbol }: { guide: Guide; symbol: string } = $props()
  const { step } = $derived(guide)
</script>

<!-- Points to the keys that the guide names, for a child who cannot read yet. -->
{#if step && 'symbols' in step && step.symbols.includes(symbol)}<span data-guided></span>{/if}

<style>
  span {
    position: absolute;
    inset: -0.2rem;
    border: 0.22rem solid var(--gold);
    border-radius: 0.8rem;
    pointer-events: none;
  }
</style>
