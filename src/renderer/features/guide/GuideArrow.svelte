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
    bottom: calc(100% + 0.2rem);
    left: calc(50% - 0.8rem);
    width: 1.6rem;
    height: 1.1rem;
    background: #ffffff;
    clip-path: polygon(0 0, 100% 0, 50% 100%);
    pointer-events: none;
  }

  @media (forced-colors: active) {
    span {
      background: CanvasText;
    }
  }
</style>
